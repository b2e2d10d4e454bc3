"""Which picture each of Belratti's events moves, from where and to where."""

from collections.abc import Iterator

from explainer.engine.moves import Event
from explainer.games.belratti.rules.view import View
from explainer.ui.motion import Trip
from explainer.ui.table import Drawing

PILES = {"match": "team", "fake": "belratti"}


def back(seat: int, nth: int) -> str:
    """A face-down picture is identified by who gave it, which everyone saw."""
    return f"back:{seat}-{nth}"


def trips(d: Drawing[View], event: Event) -> Iterator[Trip]:
    data, view, before = event.data, d.view, d.before
    match event.key:
        case "themes":
            yield from (Trip(f"theme:{card}", "", "wall", dealt=True) for card in data["cards"])
        case "theme_changed":
            yield Trip(f"theme:{data['theme']}", "wall", "")
            yield Trip(f"theme:{data['card']}", "", "wall")
        case "submitted" if (seat := data["seat"]) != view.seat:
            had = before.seats[seat].given if before.phase == "submit" else 0
            given = range(had, view.seats[seat].given)
            yield from (Trip(back(seat, nth), f"seat:{seat}", "middle") for nth in given)
        case "meant":
            yield Trip(f"card:{data['card']}", "hand", "middle")
        case "revealed":  # in the shuffled order and from one place, so that the fakes arrive like the rest
            yield from (Trip(f"card:{card}", "plaque", "middle", dealt=True) for card in view.shown)
        case "chose":
            yield Trip(f"card:{data['card']}", "middle", "wall")
        case "unchose":
            yield Trip(f"card:{data['card']}", "wall", "middle")
        case "match" | "fake":
            yield Trip(f"card:{data['card']}", "wall", PILES[event.key])
        case "withdrew" | "swapped" | "refilled" if data["seat"] == view.seat:
            new = (card for card in view.hand if card not in before.hand)
            yield from (Trip(f"card:{card}", "", "hand", dealt=True) for card in new)
