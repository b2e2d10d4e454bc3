"""What is wrong with a sheet and where, to be told in either language."""

from collections.abc import Mapping
from dataclasses import dataclass

from explainer.text.strings import Words

MAX_SHOWN = 40  # characters of a wrong value that a message repeats


def shown(value: object, limit: int = MAX_SHOWN) -> str:
    """Any value as a short piece of one line, safe to print."""
    if isinstance(value, int) and value.bit_length() > 1000:  # too long for str()
        return "…"
    if isinstance(value, list | tuple):
        return "[…]"
    if isinstance(value, Mapping):
        return "{…}"
    text = "null" if value is None else str(value).lower() if isinstance(value, bool) else str(value)
    letters = "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text[:limit])
    return letters + "…" * (len(text) > limit)


@dataclass(frozen=True, slots=True)
class SheetLocation:
    """A spot on a sheet. Players and customers count from 0, and `field` is spelt as in the file."""

    player: int | None = None
    name: str = ""
    customer: int | None = None
    secret: bool = False
    field: str = ""

    def at(self, field: str) -> "SheetLocation":
        path = f"{self.field}.{field}" if self.field else field
        return SheetLocation(self.player, self.name, self.customer, self.secret, path)

    def describe(self, t: Words) -> str:
        path = []
        if self.player is not None:
            player = t("frenzy.sheet.player", n=self.player + 1)
            path.append(t("frenzy.sheet.named_player", player=player, name=shown(self.name)) if self.name else player)
        if self.customer is not None:
            path.append(
                t("frenzy.sheet.secret_customer" if self.secret else "frenzy.sheet.customer", n=self.customer + 1)
            )
        return " › ".join([*path, self.field] if self.field else path)


WHOLE_SHEET = SheetLocation()


class SheetError(ValueError):
    """`cause` is a key under `error` in sheet.toml, and `values` fill that sentence."""

    def __init__(self, cause: str, place: SheetLocation = WHOLE_SHEET, /, **values: object) -> None:
        super().__init__(cause)
        self.cause, self.place, self.values = cause, place, values

    def message(self, t: Words) -> str:
        """One line of plain text, never markup: it repeats what the user wrote."""
        where, what = self.place.describe(t), t(f"frenzy.sheet.error.{self.cause}", **self.values)
        return f"{where}: {what}" if where else what
