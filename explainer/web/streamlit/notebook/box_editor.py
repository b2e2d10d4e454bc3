"""The box editor: a box's values in `st.data_editor` tables. The kept rows are the only copy that counts."""

import json
from collections.abc import Callable, Sequence
from typing import Any
from urllib.parse import urlencode

import streamlit as st

from explainer.catalog import GAMES
from explainer.engine import SetupError
from explainer.games.box_tables import PRINTED, Column, Fault, Row, Rows, Table, unconfirmed
from explainer.pages.site import MAX_ADDRESS
from explainer.text.strings import Words
from explainer.web.streamlit.notebook import box_work
from explainer.web.streamlit.notebook.keeping import keep, kept
from explainer.web.streamlit.private.paths import site_root

GAME, BOX = next((game.id, game.box_tables) for game in GAMES.values() if game.box_tables)
WORK, BEFORE = f"box/{GAME}", f"box/{GAME}/before"
ROWS_IN_VIEW = 12


def _rows() -> Rows:
    return box_work.from_kept(BOX, kept(WORK))


def _replace(rows: Rows) -> None:
    """A change from outside the tables. It can be undone, and the editors start anew under other keys."""
    if rows != _rows():
        keep(BEFORE, json.dumps(_rows()))
        keep(WORK, json.dumps(rows))
    st.session_state["box-edition"] = st.session_state.get("box-edition", 0) + 1


def _open(read: Callable[[], Rows]) -> None:
    try:
        _replace(read())
    except box_work.RefusedError as error:
        st.session_state["box-refusal"] = str(error)


def _open_file(t: Words) -> None:
    if file := st.session_state["box-file"]:
        _open(lambda: box_work.from_upload(t, BOX, file.getvalue()))


def _open_link(t: Words) -> None:
    if address := st.session_state["box-address"]:
        _open(lambda: box_work.from_address(t, BOX, address))


def _undo() -> None:
    _replace(box_work.from_kept(BOX, kept(BEFORE)))


def _confirm_all(name: str) -> None:
    rows = _rows()
    _replace(rows | {name: [row | {PRINTED: True} for row in rows[name]]})


def _edited(name: str, key: str) -> None:
    """An editor reports every edit since it was first drawn, so they are laid over the rows that it started with."""
    edits = {int(number): cells for number, cells in st.session_state[key]["edited_rows"].items()}
    table = [row | edits.get(number, {}) for number, row in enumerate(st.session_state[f"box-start-{name}"])]
    keep(WORK, json.dumps(_rows() | {name: [row | {PRINTED: bool(row[PRINTED])} for row in table]}))


def _sources(t: Words) -> None:
    with st.expander(t("box_editor.open.title")):
        file, link = st.columns(2)
        file.file_uploader(
            t("box_editor.open.file"), key="box-file", max_upload_size=1, on_change=_open_file, args=(t,)
        )
        link.text_input(
            t("box_editor.open.link"), key="box-address", max_chars=MAX_ADDRESS, on_change=_open_link, args=(t,)
        )
        link.button(t("box_editor.open.practice"), key="box-practice", on_click=_open, args=(BOX.practice,))
    if refusal := st.session_state.pop("box-refusal", None):
        st.error(t("box_editor.refused.title"))
        st.text(refusal)  # it may quote the file, so it is not Markdown


def _column(column: Column) -> Any:
    if column.choices:
        titles = column.choices
        return st.column_config.SelectboxColumn(
            column.title, options=list(titles), format_func=lambda value: titles[str(value)], required=True, width=150
        )
    # No limits here: the grid would change a number to fit them without a word.
    return st.column_config.NumberColumn(column.title, step=1, format="%d", disabled=column.fixed)


def _editor(t: Words, table: Table, rows: list[Row], faults: str) -> None:
    key = f"box-{table.name}-{t.lang}-{st.session_state.get('box-edition', 0)}"
    if key not in st.session_state:
        st.session_state[f"box-start-{table.name}"] = rows
    start = st.session_state[f"box-start-{table.name}"]
    st.caption(table.help)
    st.data_editor(
        [{"label": label, **row} for label, row in zip(table.labels, start, strict=True)],
        key=key,
        column_config={
            "label": st.column_config.TextColumn("", disabled=True, pinned=True),
            PRINTED: st.column_config.CheckboxColumn(t("box_editor.printed"), pinned=True),
            **{column.name: _column(column) for column in table.columns},
        },
        width="content",
        height="content" if len(rows) <= ROWS_IN_VIEW else 460,
        placeholder="",
        on_change=_edited,
        args=(table.name, key),
    )
    if faults:
        st.error(faults.replace("\n", "\n\n"))  # our own words and numbers
    with st.container(horizontal=True, vertical_alignment="center"):
        left = unconfirmed(rows)
        label = t("box_editor.confirm_all")
        st.button(label, key=f"box-confirm-{table.name}", disabled=not left, on_click=_confirm_all, args=(table.name,))
        st.caption(t("box_editor.unconfirmed", n=left) if left else t("box_editor.confirmed"))


def _named(tables: Sequence[Table], faults: Sequence[Fault]) -> str:
    labels = {table.name: table.labels for table in tables}
    return "\n".join(f"{labels[fault.table][fault.row]} · {fault.cause}" for fault in faults)


def _file(t: Words, rows: Rows, faults: str) -> None:
    st.subheader(t("box_editor.file.title"), anchor=False)
    try:
        text = "" if faults else box_work.file_text(t, BOX, rows)
    except SetupError as error:
        text, faults = "", str(error)
    if faults:
        st.error(t("box_editor.file.faults"))
        st.text(faults)
    elif left := sum(map(unconfirmed, rows.values())):
        st.warning(t("box_editor.file.practice", n=left))
    else:
        st.success(t("box_editor.file.printed"))
    st.download_button(t("box_editor.file.download"), text, "my-box.toml", key="box-download", disabled=not text)
    st.code("explainer --box my-box.toml", language=None)


def _link(t: Words, rows: Rows, tables: Sequence[Table]) -> None:
    st.subheader(t("box_editor.link.title"), anchor=False)
    packed, left_out = BOX.to_link(t, rows)
    st.info(t("box_editor.link.help" if packed else "box_editor.link.empty"))
    if left_out:
        st.warning(t("box_editor.link.left_out"))
        st.text(_named(tables, left_out))
    if packed:
        query = urlencode({"game": GAME, "box": packed, "lang": t.lang})
        address = f"{site_root(st.context.url or '', 'notebook')}box?{query}"
        st.link_button(t("box_editor.link.open"), address)
        st.code(address, language=None)


def box_editor(t: Words) -> None:
    rows = _rows()
    tables, faults = BOX.tables(t, rows), BOX.faults(t, rows)
    st.write(t("box_editor.intro", game=t(f"{GAME}.title")))
    with st.container():  # a message that comes and goes in here doesn't move the tabs
        _sources(t)
        if kept(BEFORE):
            st.button(t("box_editor.undo"), key="box-undo", on_click=_undo, type="tertiary", icon=":material/undo:")
    for table, tab in zip(tables, st.tabs([table.title for table in tables]), strict=True):
        with tab:
            _editor(t, table, rows[table.name], _named(tables, [f for f in faults if f.table == table.name]))
    file, link = st.columns(2, border=True)
    with file:
        _file(t, rows, _named(tables, faults))
    with link:
        _link(t, rows, tables)
