"""The box editor's rows, from and to what a visitor holds: a file, a link, and the text that the browser stores."""

import json
import sys

import tomli_w

from explainer.engine.faults import FaultError
from explainer.games.box_grids import PRINTED, BoxGrids, Row, Rows, unconfirmed
from explainer.games.box_ticks import read_ticks, ticks_comment
from explainer.site.router import MAX_ADDRESS
from explainer.state.links import link_params
from explainer.state.packing import BrokenLinkError
from explainer.text.faults import said
from explainer.text.files import MAX_BYTES, written_text
from explainer.text.strings import Words
from explainer.text.toml import parse_toml

MAX_ROWS = 99  # in one grid


class RefusedError(ValueError):
    """The message is for the visitor, in their language."""


def from_upload(t: Words, box: BoxGrids, data: bytes) -> tuple[Rows, int]:
    """The rows, and how many of the file's ticks fit none of them."""
    if len(data) > MAX_BYTES:
        raise RefusedError(t("box_editor.refused.too_big"))
    try:
        text = written_text(data)
        rows = box.from_file(parse_toml(text))
    except FaultError as fault:
        key = "not_text" if fault.key == "binary" else "file"
        raise RefusedError(t(f"box_editor.refused.{key}", cause=said(t, fault))) from fault
    ticked, lost = read_ticks(text, rows)
    for name, number in ticked:
        rows[name][number][PRINTED] = True
    return rows, lost if any(map(unconfirmed, rows.values())) else 0


def from_address(t: Words, box: BoxGrids, address: str, rows: Rows) -> Rows:
    if len(address) > MAX_ADDRESS:
        raise RefusedError(t("box.broken.too_long"))
    packed = link_params(address.strip().partition("?")[2]).get("box")
    if not packed:
        raise RefusedError(t("box_editor.refused.no_box"))
    try:
        return box.from_link(packed, rows)
    except BrokenLinkError as error:
        raise RefusedError(t(f"box.broken.{error.cause}")) from error


def _is_like(row: object, model: Row) -> bool:
    return (
        isinstance(row, dict)
        and row.keys() == model.keys()
        and isinstance(row[PRINTED], bool)
        and all(
            value is None
            or isinstance(value, str)
            or (not isinstance(model[name], str) and abs(value) <= sys.float_info.max)
            for name, value in row.items()
        )
    )


def from_stored(box: BoxGrids, text: str | None) -> Rows:
    """The practice set, if nothing is stored or it has another shape."""
    practice = box.practice()
    try:
        rows: Rows = json.loads(text or "")
        for name, model in practice.items():
            most = MAX_ROWS if name in box.open_ended else len(model)
            if not len(model) <= len(rows[name]) <= most or not all(_is_like(row, model[0]) for row in rows[name]):
                return practice
    except (ValueError, TypeError, KeyError, RecursionError):
        return practice
    return {name: rows[name] for name in practice}


def file_text(t: Words, box: BoxGrids, rows: Rows) -> str:
    """Raises FaultError."""
    data = box.to_file(rows)
    if not data["practice"]:
        return tomli_w.dumps(data)
    ticked = {(name, number) for name, grid in rows.items() for number, row in enumerate(grid) if row[PRINTED]}
    comment = ticks_comment(box.from_file(data), ticked)  # as they will be read: a reward of 0 comes back blank
    ticks = f"\n# {t('box_editor.file.ticks')}\n{comment}\n" if ticked else ""
    return f"# {t('box_editor.file.comment')}\n{tomli_w.dumps(data)}{ticks}"
