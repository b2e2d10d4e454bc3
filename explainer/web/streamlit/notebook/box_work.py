"""The box editor's rows, from and to what a visitor holds: a file, a link, and the text that the browser keeps."""

import json
import tomllib

import tomli_w

from explainer.engine import SetupError
from explainer.games.box_tables import PRINTED, BoxTables, Row, Rows
from explainer.text.files import MAX_BYTES, UnreadableError, decode, tidied
from explainer.text.links import link_params
from explainer.text.packing import BrokenLinkError
from explainer.text.strings import Words

MAX_ROWS = 100  # in one table


class RefusedError(ValueError):
    """The message is for the visitor, in their language."""


def from_upload(t: Words, box: BoxTables, data: bytes) -> Rows:
    if len(data) > MAX_BYTES:
        raise RefusedError(t("box_editor.refused.too_big"))
    try:
        return box.from_file(tomllib.loads(tidied(decode(data).text)))
    except UnreadableError as error:
        raise RefusedError(t("box_editor.refused.not_text")) from error
    except (ValueError, SetupError, RecursionError) as error:
        raise RefusedError(t("box_editor.refused.file", cause=str(error)[:300])) from error


def from_address(t: Words, box: BoxTables, address: str) -> Rows:
    packed = link_params(address.strip().partition("?")[2]).get("box")
    if not packed:
        raise RefusedError(t("box_editor.refused.no_box"))
    try:
        return box.from_link(packed)
    except BrokenLinkError as error:
        raise RefusedError(t(f"box.broken.{error.cause}")) from error


def _is_like(row: object, model: Row) -> bool:
    return (
        isinstance(row, dict)
        and row.keys() == model.keys()
        and isinstance(row[PRINTED], bool)
        and all(
            value is None or isinstance(value, str if isinstance(model[name], str) else int | float)
            for name, value in row.items()
        )
    )


def from_kept(box: BoxTables, text: str | None) -> Rows:
    """The practice set, if nothing is kept or it has another shape."""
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


def file_text(t: Words, box: BoxTables, rows: Rows) -> str:
    """Raises SetupError."""
    data = box.to_file(rows)
    return (f"# {t('box_editor.file.comment')}\n" if data["practice"] else "") + tomli_w.dumps(data)
