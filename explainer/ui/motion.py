"""What moved on a table, in order, for client/motion/ to animate."""

import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from markupsafe import Markup

from explainer.engine.moves import Event
from explainer.ui.html import h

FIRST_TRIPS, LAST_TRIPS = 1, 29  # of a long stretch, only the move that began it and the latest are shown


@dataclass(frozen=True, slots=True)
class Moves:
    """The events that the viewer saw on the way to a table. A page's table moves only when `turn` has grown."""

    events: Sequence[Event] = ()
    turn: int = 0


@dataclass(frozen=True, slots=True)
class Trip:
    """One piece's way between two places. Each names zones or targets, of which the first that is drawn counts.

    With none drawn, it is beyond the table's edge.
    """

    piece: str  # its target
    source: str
    goal: str
    dealt: bool = False  # the next trip follows at once, as when cards are dealt
    face: Markup | None = None  # how it looks, for a piece that may have left the table again


def script(trips: Sequence[Trip], drawn: Collection[str]) -> Markup | None:
    if len(trips) > FIRST_TRIPS + LAST_TRIPS:
        trips = [*trips[:FIRST_TRIPS], *trips[-LAST_TRIPS:]]
    faces = {trip.piece: trip.face for trip in trips if trip.face and trip.piece not in drawn}
    rows = json.dumps([(trip.piece, trip.source, trip.goal, trip.dealt) for trip in trips], separators=(",", ":"))
    # In an attribute, a piece's HTML is no part of the page until the script needs it.
    return h("template", data_trips=rows, data_faces="".join(faces.values()) or None) if trips else None
