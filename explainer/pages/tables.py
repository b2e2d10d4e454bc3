"""Either game's table, by the game's id."""

from collections.abc import Collection
from typing import Any

from markupsafe import Markup

from explainer.engine import Move
from explainer.games.belratti import table as b_t
from explainer.games.frenzy import table as f_t
from explainer.text.narration import Narrator
from explainer.widgets.html import h, join
from explainer.widgets.table import Drawing
from explainer.widgets.taps import TapPath, Taps

TABLES: dict[str, Any] = {"belratti": b_t, "frenzy": f_t}


def tap_path(game: str, move: Move) -> TapPath:
    """What a player taps to make the move."""
    path: TapPath = TABLES[game].tap_path(move)
    return path


def draw_table(
    words: Narrator,
    view: Any,
    taps: Taps | None = None,
    before: Any = None,
    zones: Collection[str] | None = None,
    conceal: Collection[str] = (),
) -> Markup:
    """The table, then a button for each offer that has no place on it. With `zones=()` there are only buttons."""
    table, taps = TABLES[words.game], taps or Taps()
    drawing = Drawing(view, before or view, words, taps, table.usual_zones(view) if zones is None else zones, conceal)
    label = words.t("ui.table")
    felt = (
        h("div.table.felt", table.draw(drawing), data_game=words.game, role="group", aria_label=label)
        if drawing.zones
        else None
    )
    return join(felt, taps.buttons(words))
