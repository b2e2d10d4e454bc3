"""The card values that this browser remembers for each game. A link never replaces what was entered here."""

from dataclasses import asdict, dataclass, replace
from typing import Any

from explainer.catalog import GAMES
from explainer.pages.kept_table import game_of
from explainer.text.packing import BrokenLinkError
from explainer.widgets.page import Visit

KEY = "boxes.1"  # by game


@dataclass(frozen=True)
class KeptBox:
    """Each is a `box` parameter, or empty."""

    own: str = ""  # entered or chosen in this browser
    other: str = ""  # from the latest link

    @property
    def in_use(self) -> str:
        return self.own or self.other


def _fault(game: str, packed: str) -> str | None:
    try:
        if game in GAMES and (values := GAMES[game].box_values):
            values.read(packed)
    except BrokenLinkError as error:
        return error.cause
    return None


def _game(visit: Visit) -> str:
    return game_of(visit) or (visit.tonight.game if visit.tonight else "")


def box_fault(visit: Visit) -> str | None:
    """Why the link's box can't be read, if it can't."""
    return _fault(_game(visit), visit.params["box"]) if "box" in visit.params else None


def _stored(visit: Visit) -> dict[str, Any]:
    stored = visit.memory.get(KEY)
    return stored if isinstance(stored, dict) else {}


def kept_box(visit: Visit, game: str) -> KeptBox:
    stored = _stored(visit).get(game)
    parts = (stored.get(name) for name in ("own", "other")) if isinstance(stored, dict) else ()
    return KeptBox(*(part if isinstance(part, str) and not _fault(game, part) else "" for part in parts))


def storing(visit: Visit, game: str, kept: KeptBox) -> dict[str, Any]:
    """For `Page.remember`. It is empty if nothing changed."""
    return {} if kept == kept_box(visit, game) else {KEY: {**_stored(visit), game: asdict(kept)}}


def with_kept_box(visit: Visit) -> tuple[Visit, dict[str, Any]]:
    """The visit with its box, and what the browser is to remember of that."""
    game = _game(visit)
    if game not in GAMES or not GAMES[game].box_values:
        return visit, {}
    kept, given = kept_box(visit, game), visit.params.get("box")
    if given and given != kept.own and not box_fault(visit):
        kept = replace(kept, other=given)
    remember = storing(visit, game, kept)
    return replace(visit, box=kept.in_use, memory={**visit.memory, **remember}), remember
