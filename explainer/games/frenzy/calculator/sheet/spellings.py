"""One value of a sheet, in any spelling that can mean only one thing."""

import difflib
import re
import unicodedata
from collections.abc import Collection, Mapping
from decimal import Decimal
from functools import cache
from typing import Any

from explainer.games.frenzy.calculator.sheet import MAX_NUMBER
from explainer.games.frenzy.calculator.sheet.errors import SheetError, SheetLocation, shown
from explainer.games.frenzy.calculator.sheet.json_text import NARROW, JsonObject, Numeral, is_blank
from explainer.text.names import MAX_NAME, tidy_name

MAX_WORD = 60  # longer than any word that we know; composing a very long text takes minutes
TRUTHS = dict.fromkeys(("true", "yes", "y", "on", "1", "1.0", "예", "네", "참"), True) | dict.fromkeys(
    ("false", "no", "n", "off", "0", "0.0", "아니요", "아니오", "거짓"), False
)
NUMBER = re.compile(r"(?P<sign>[+-]?) ?(?P<digits>\d++(?:[.,]\d*+)?(?:e[+-]?\d{1,6})?) ?(?:원|coins?)?")
THOUSANDS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")


def trimmed(text: str) -> str:
    return text.strip("".join(filter(is_blank, set(text))))


def folded(word: str) -> str:
    """The same for net_points, "Net Points", netPoints and ＮＥＴ－ＰＯＩＮＴＳ."""
    if word.isascii() and word.isalpha():
        return word[:MAX_WORD].lower()
    letters = "".join(letter for letter in word.translate(NARROW) if not is_blank(letter)).removesuffix(".")
    return re.sub(r"(?<=\w)[_-](?=\w)", "", unicodedata.normalize("NFC", letters[:MAX_WORD]).casefold())


def is_missing(value: object) -> bool:
    return value is None or (isinstance(value, str) and not trimmed(value))


def pairs(value: object, place: SheetLocation) -> list[tuple[Any, Any]]:
    if not isinstance(value, Mapping):
        raise SheetError("not_object", place, value=shown(value))
    return value.pairs if isinstance(value, JsonObject) else list(value.items())


def peek(value: object, field: str, place: SheetLocation) -> Any:
    """One field, before the others have been checked."""
    return next((given for key, given in pairs(value, place) if isinstance(key, str) and folded(key) == field), None)


@cache
def _by_spelling(fields: tuple[str, ...]) -> dict[str, str]:
    return {folded(field): field for field in fields}


def fields_of(value: object, fields: Collection[str], place: SheetLocation) -> dict[str, Any]:
    """The fields that are given, under their proper names."""
    proper = _by_spelling(tuple(fields))
    found: dict[str, Any] = {}
    for key, given in pairs(value, place):
        spelling = key if key in proper else folded(key) if isinstance(key, str) else ""
        if spelling not in proper:
            if close := difflib.get_close_matches(spelling, proper, n=1, cutoff=0.65):
                raise SheetError("misspelt", place, field=shown(key), guess=proper[close[0]])
            raise SheetError("unknown", place, field=shown(key), fields=", ".join(fields))
        if proper[spelling] in found:
            raise SheetError("twice", place.at(proper[spelling]))
        found[proper[spelling]] = given
    return {field: given for field, given in found.items() if not is_missing(given)}


def left_blank(value: object, fields: Collection[str], place: SheetLocation) -> list[str]:
    """Those of the fields that are written, but as `null` or as empty text."""
    blank = {folded(key) for key, given in pairs(value, place) if is_missing(given)}
    return [field for field in fields if folded(field) in blank]


def sequence(value: object, place: SheetLocation) -> list[Any]:
    if not isinstance(value, list | tuple):
        raise SheetError("not_list", place, value=shown(value))
    return list(value)


def _amount(value: object, place: SheetLocation) -> Decimal:
    if isinstance(value, int | float) and not isinstance(value, bool) and Decimal(value).is_finite():
        return Decimal(value)
    if isinstance(value, str) and (found := NUMBER.fullmatch(trimmed(value).translate(NARROW).lower())):
        if THOUSANDS.fullmatch(found["digits"]) and not isinstance(value, Numeral):
            raise SheetError("separator", place, value=shown(value))
        return Decimal(found["sign"] + found["digits"].replace(",", "."))
    raise SheetError("not_number", place, value=shown(value))


def number(value: object, place: SheetLocation, *, signed: bool = False) -> int:
    amount = value if type(value) is int else _amount(value, place)
    if amount < 0 and not signed:
        raise SheetError("negative", place, value=shown(value))
    if not -MAX_NUMBER <= amount <= MAX_NUMBER:
        raise SheetError("range", place, value=shown(value), low=-MAX_NUMBER if signed else 0, high=MAX_NUMBER)
    if amount != int(amount):
        raise SheetError("fraction", place, value=shown(value))
    return int(amount)


def truth(value: object, place: SheetLocation) -> bool:
    if is_missing(value):
        return False
    spelling = folded(value if isinstance(value, str) else shown(value))
    if spelling not in TRUTHS:
        raise SheetError("not_truth", place, value=shown(value))
    return TRUTHS[spelling]


def name(value: object, place: SheetLocation) -> str:
    if value is None:
        return ""
    if type(value) is int:
        value = shown(value)
    if not isinstance(value, str):
        raise SheetError("not_text", place, value=shown(value))
    if len(text := tidy_name(value)) > MAX_NAME:
        raise SheetError("long_name", place, value=shown(text), limit=MAX_NAME)
    return text
