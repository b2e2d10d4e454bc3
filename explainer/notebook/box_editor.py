"""The box editor: a box's values in `st.data_editor` grids."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any
from urllib.parse import urlencode

import streamlit as st

from explainer.games.box_grids import PRINTED, Column, Grid, Row, RowFault, Rows, unconfirmed
from explainer.notebook import box_saving
from explainer.notebook import box_work as work
from explainer.notebook.box_work import BOX, GAME
from explainer.notebook.drawing import load_grid_script
from explainer.notebook.storage import offer_other_tabs
from explainer.options import site_root
from explainer.startup import current_options
from explainer.text.strings import Words

ROWS_IN_VIEW = 12
FILE = "my-box.toml"


def shared_root(path: str) -> str:
    """What a link to share starts with, for a visitor on the page at `path`. It ends in a slash."""
    return current_options().public_url or site_root(st.context.url or "", path)


def _open(read: Callable[[], Rows]) -> None:
    try:
        work.replace(read())
    except box_saving.RefusedError as error:
        st.session_state["box-refusal"] = str(error)


def _open_file(t: Words) -> None:
    def read() -> Rows:
        rows, st.session_state["box-lost-ticks"] = box_saving.from_upload(t, BOX, file.getvalue())
        return rows

    if file := st.session_state["box-file"]:
        _open(read)


def _open_link(t: Words) -> None:
    if address := st.session_state["box-address"]:
        _open(lambda: box_saving.from_address(t, BOX, address, work.current()))


def _confirm_all(name: str) -> None:
    rows = work.current()
    work.replace(rows | {name: [row | {PRINTED: True} for row in rows[name]]})


def _edited(grid: Grid, key: str) -> None:
    """An editor reports every edit since it was first drawn, so they are laid over the rows that it started with."""
    edits = {int(number): cells for number, cells in st.session_state[key]["edited_rows"].items()}
    readers: dict[str, Callable[[Any], object]] = {PRINTED: bool} | {
        column.name: column.read for column in grid.columns
    }
    rows = [
        row | {name: readers[name](value) for name, value in edits.get(number, {}).items()}
        for number, row in enumerate(st.session_state[f"box-start-{grid.name}"])
    ]
    work.change(work.current() | {grid.name: rows})


def _sources(t: Words) -> None:
    with st.expander(t("box_editor.open.title")):
        file, link = st.columns(2)
        file.file_uploader(
            t("box_editor.open.file"), key="box-file", max_upload_size=1, on_change=_open_file, args=(t,)
        )
        link.text_input(t("box_editor.open.link"), key="box-address", on_change=_open_link, args=(t,))
        link.button(t("box_editor.open.practice"), key="box-practice", on_click=_open, args=(BOX.practice,))
    if refusal := st.session_state.pop("box-refusal", None):
        st.error(t("box_editor.refused.title"))
        st.text(refusal)  # it may quote the file, so it is not Markdown
    if lost := st.session_state.pop("box-lost-ticks", 0):
        st.warning(t("box_editor.lost_ticks", n=lost))


def _chosen(t: Words, grids: Mapping[str, Grid]) -> str:
    """One grid at a time: tabs would draw them all again after every cell, and hold up the typing."""
    name: str = st.segmented_control(
        t("box_editor.table"),
        list(grids),
        format_func=lambda name: grids[name].title,
        default=st.session_state.get("box-grid", next(iter(grids))),
        required=True,
        key=f"box-grid-{t.lang}",  # the browser knows a choice by its title
        label_visibility="collapsed",
    )
    st.session_state["box-grid"] = name
    return name


def _undo_and_redo(t: Words) -> None:
    for name in ("undo", "redo"):
        st.button(
            t(f"box_editor.{name}"),
            key=f"box-{name}",
            icon=f":material/{name}:",
            disabled=not work.HISTORY.steps(name),
            on_click=work.move,
            args=(name,),
        )


def _column(column: Column) -> Any:
    if titles := list(column.choices.values()):  # a cell holds the title, so that what is seen can be pasted
        return st.column_config.SelectboxColumn(column.title, options=titles, required=True, width=150)
    # A column of numbers would take a pasted "2,0" for 20, and skip a word, with nothing said.
    return st.column_config.TextColumn(column.title, alignment="right")


def _shown(column: Column, value: Any) -> str | None:
    """A cell with an unknown choice would be locked."""
    if column.choices:
        return column.choices.get(value)
    return "" if value is None else str(value)


def _editor(t: Words, grid: Grid, rows: list[Row], faulty: Collection[int]) -> None:
    key = f"box-{grid.name}-{t.lang}-{st.session_state.get(work.EDITION, 0)}"
    if key not in st.session_state:
        st.session_state[f"box-start-{grid.name}"] = rows
    start = st.session_state[f"box-start-{grid.name}"]
    st.caption(grid.help)
    st.data_editor(
        [
            {"label": f"{label} ⚠️" if number in faulty else label, PRINTED: row[PRINTED]}
            | {column.name: _shown(column, row[column.name]) for column in grid.columns}
            for number, (label, row) in enumerate(zip(grid.labels, start, strict=True))
        ],
        key=key,
        column_config={
            "label": st.column_config.TextColumn("", disabled=True, pinned=True, width=116),
            PRINTED: st.column_config.CheckboxColumn(t("box_editor.printed"), pinned=True),
            **{column.name: _column(column) for column in grid.columns},
        },
        width="content",
        height="content" if len(rows) <= ROWS_IN_VIEW else 460,
        placeholder="",
        on_change=_edited,
        args=(grid, key),
    )
    with st.container(horizontal=True, vertical_alignment="center"):
        left = unconfirmed(rows)
        label = t("box_editor.confirm_all")
        st.button(label, key=f"box-confirm-{grid.name}", disabled=not left, on_click=_confirm_all, args=(grid.name,))
        st.caption(t("box_editor.unconfirmed", n=left) if left else t("box_editor.confirmed"))


def _list(t: Words, rows: Rows, faults: Sequence[RowFault]) -> None:
    labels = {grid.name: grid.labels for grid in BOX.grids(t, rows)}
    st.text("\n".join(f"{labels[fault.grid][fault.row]} · {fault.cause}" for fault in faults))  # it may quote a file


def _file(t: Words, rows: Rows) -> None:
    if faults := BOX.faults(t, rows):
        st.error(t("box_editor.file.faults"))
        _list(t, rows, faults)
        return
    if left := sum(map(unconfirmed, rows.values())):
        st.warning(t("box_editor.file.practice", n=left))
    else:
        st.success(t("box_editor.file.printed"))
    text = box_saving.file_text(t, BOX, rows)
    st.download_button(FILE, text, FILE, type="primary", icon=":material/download:", on_click="ignore")
    st.caption(t("box_editor.file.serve"))
    st.code(f"explainer --box {FILE}", language=None)


def _link(t: Words, rows: Rows) -> None:
    packed, left_out = BOX.to_link(t, rows)
    st.write(t("box_editor.link.help" if packed else "box_editor.link.empty"))
    if left_out:
        st.warning(t("box_editor.link.left_out"))
        _list(t, rows, left_out)
    if packed:
        address = f"{shared_root('notebook')}box?{urlencode({'game': GAME, 'box': packed, 'lang': t.lang})}"
        st.code(address, language=None, wrap_lines=True)
        st.link_button(t("box_editor.link.open"), address, type="primary")


def box_editor(t: Words) -> None:
    with st.container():
        offer_other_tabs(t, work.WORK, lambda text: work.replace(box_saving.from_stored(BOX, text)))
    rows = work.current()
    grids, faults = {grid.name: grid for grid in BOX.grids(t, rows)}, BOX.faults(t, rows)
    st.write(t("box_editor.intro", game=t(f"{GAME}.title")))
    with st.container():  # a message that comes and goes in here doesn't redraw the grid
        _sources(t)
    load_grid_script()
    name = _chosen(t, grids)
    _editor(t, grids[name], rows[name], {fault.row for fault in faults if fault.grid == name})
    with st.container(horizontal=True):
        # A step of their own: a file or a link that is already on the page would lack the last cell typed.
        if st.button(t("box_editor.file.get"), key="box-download", type="primary", icon=":material/download:"):
            st.dialog(t("box_editor.file.title"))(_file)(t, rows)
        if st.button(t("box_editor.link.get"), key="box-link", icon=":material/link:"):
            st.dialog(t("box_editor.link.title"))(_link)(t, rows)
    if len(faults) > 1:
        st.error(t("box_editor.file.faults"))
        _list(t, rows, faults)
    with st.bottom, st.container(horizontal=True, vertical_alignment="center"):  # in sight while a grid is edited
        _undo_and_redo(t)
        if faults:
            st.markdown(f":red[:material/edit_note: {t('notebook.faults', n=len(faults))}]")
            _list(t, rows, faults[:1])
