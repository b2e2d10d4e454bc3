"""A sheet in an address: its JSON with positions in place of field names. See docs/public-surface.md."""

import json
import re
from collections import deque
from functools import lru_cache
from typing import Any
from urllib.parse import unquote, urlencode

from explainer.games.frenzy.calculator.sheet import Sheet, to_data
from explainer.games.frenzy.calculator.sheet.errors import SheetError
from explainer.games.frenzy.calculator.sheet.json_text import is_blank
from explainer.games.frenzy.calculator.sheet.reading import from_data
from explainer.state import nested_json
from explainer.state.links import without_tail
from explainer.state.packing import BrokenLinkError, pack, unpack

LINK_VERSION = 1

# Links already shared depend on these orders. The fields most often left out come last.
SHEET_ROW = ("players", "customers", "shop_effects", "mode", "fine_secret", "upgraded_as_normal")
CUSTOMER_ROW = ("reward", "fine", "met", "needs")
PLAYER_ROW = (
    "name",
    "coins",
    "net_points",
    "action_tokens",
    "size",
    "size_money",
    "clerks",
    "upgraded_clerks",
    "met",
    "secret_customers",
    "shop_effect",
    "adjustment",
    "items",
)
ROWS = {"players": PLAYER_ROW, "customers": CUSTOMER_ROW, "secret_customers": CUSTOMER_ROW}
LEFT_OUT = 0

LINK = re.compile(r"^\W*+(?:https?://|sheet=)|(?:[?&;]|%3B|u0026)sheet=|/score/?\?", re.IGNORECASE)
PARAMETER = re.compile(r"(?:^\W*+|[?&;]|%3[Bb]|u0026)(sheet|draft)=([\w.%\\-]*)", re.ASCII)

_just_packed: deque[tuple[Sheet, str]] = deque(maxlen=8)  # an edit asks for one sheet's link several times


def _row_value(field: str, value: Any) -> Any:
    if field in ROWS:
        return [_row(entry, ROWS[field]) for entry in value]
    if isinstance(value, list):
        return [int(flag) for flag in value]
    return 1 if value is True else value


def _row(data: dict[str, Any], layout: tuple[str, ...]) -> list[Any]:
    length = max((place + 1 for place, field in enumerate(layout) if field in data), default=0)
    return [_row_value(field, data[field]) if field in data else LEFT_OUT for field in layout[:length]]


def _named(row: object, layout: tuple[str, ...]) -> dict[str, Any]:
    if not isinstance(row, list) or len(row) > len(layout):
        raise SheetError("link_damaged")
    data = {field: value for field, value in zip(layout, row, strict=False) if value is False or value != LEFT_OUT}
    for field, value in data.items():
        if field in ROWS and isinstance(value, list):
            data[field] = [_named(entry, ROWS[field]) for entry in value]
    return data


def to_param(sheet: Sheet) -> str:
    """The value of a link's `sheet` parameter. It needs no escaping."""
    if known := next((param for packed, param in tuple(_just_packed) if packed is sheet), None):
        return known
    param = pack(json.dumps(_row(to_data(sheet), SHEET_ROW), ensure_ascii=False, separators=(",", ":")), LINK_VERSION)
    _just_packed.append((sheet, param))
    return param


def unpacked(text: str, version: int) -> Any:
    """The JSON in one of the calculator's packed parameters. Raises SheetError."""
    try:
        return nested_json.loads(unpack(text, version))
    except BrokenLinkError as error:
        raise SheetError(f"link_{error.cause}") from error
    except (ValueError, RecursionError) as error:
        raise SheetError("link_damaged") from error


@lru_cache(maxsize=64)  # an undo returns to a sheet that was read a moment ago
def from_param(text: str) -> Sheet:
    return from_data(_named(unpacked(text, LINK_VERSION), SHEET_ROW))


def to_link(sheet: Sheet, site: str, lang: str) -> str:
    return f"{site.rstrip('/')}/score?{urlencode({'sheet': to_param(sheet), 'lang': lang})}"


def is_link(text: str) -> bool:
    return bool(LINK.search(text))


def link_parts(text: str) -> dict[str, str]:
    """The `sheet` and any `draft` of a link as it was pasted: wrapped, in quotes or brackets, or ending a sentence."""
    joined = "".join(letter for letter in text if not is_blank(letter))
    found = {(name, without_tail(name, unquote(param))) for name, param in PARAMETER.findall(joined)}
    if (sheets := sum(name == "sheet" for name, _ in found)) != 1:
        raise SheetError("link_two_sheets" if sheets else "link_no_sheet")
    return dict(sorted(found))


def from_link(text: str) -> Sheet:
    return from_param(link_parts(text)["sheet"])
