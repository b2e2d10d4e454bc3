"""What the calculator tells the table guide: the opening order, and that the game has been scored."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from explainer.engine.tonight import Tonight
from explainer.games.frenzy.calculator.entry.calculator_state import CalculatorState
from explainer.games.frenzy.calculator.page.context import GAME, ScreenContext
from explainer.games.frenzy.guide.state import GuideState, after, opening_tap, start
from explainer.games.frenzy.rules.game import RULES
from explainer.games.guide import TapLog, read_taps, unpack_names
from explainer.state.browser_memory import recalled
from explainer.state.packing import BrokenLinkError
from explainer.teaching.places import KEY, GuidePlace, Places, guide_place
from explainer.ui.html import Child, h, icon
from explainer.ui.notices import notice


@dataclass(frozen=True)
class StoredGame:
    log: TapLog
    names: tuple[str, ...]
    state: GuideState


def _guided(ctx: ScreenContext) -> StoredGame | None:
    """The game that this browser's guide is in, if it has as many players as the sheet."""
    place = guide_place(ctx.visit.memory, GAME)
    try:
        log = read_taps(place.taps, lambda text: Tonight.parse(text, {GAME: RULES}))
        names = unpack_names(place.names, len(ctx.state.seats))
    except BrokenLinkError:  # there is none
        return None
    state = start(log.tonight) if log.tonight.players == len(names) else None
    for tap in log.taps:
        state = state and after(state, tap)
    return StoredGame(log, names, state) if state else None


def _guide_seats(state: CalculatorState, game: StoredGame) -> list[int] | None:
    """Where each player of the sheet sits in the guided game. None if the sheet is another game's."""
    if state.draft.game not in ("", game.log.game_id):
        return None
    seated = [name or seat + 1 for seat, name in enumerate(game.names)]
    listed = [player.name or n for player, n in zip(state.sheet.players, state.draft.numbers, strict=True)]
    if set(listed) == set(seated) and (len(set(seated)) == len(seated) or listed == seated):
        return list(state.seats) if listed == seated else [seated.index(player) for player in listed]
    renamed = state.draft.game and state.draft.numbers == [seat + 1 for seat in state.seats]
    return list(state.seats) if renamed else None


def way_back(ctx: ScreenContext, order: Sequence[int] | None) -> Child:
    """Only while the guide waits for the interim scoring. `order` is None until it is known."""
    game = _guided(ctx)
    if not (game and after(game.state, opening_tap(ctx.state.seats))):
        return None
    log, seats = game.log, _guide_seats(ctx.state, game)
    opening = opening_tap([seats[player] for player in order]) if order and seats else None
    if opening and log.taps[-1] != opening:
        log = replace(log, taps=(*log.taps, opening))
    names = guide_place(ctx.visit.memory, GAME).names
    url = ctx.visit.url("table", game=GAME, names=names, taps=log.param, tonight=log.tonight)
    label = icon("flow"), ctx.t("frenzy.guide.back")
    back = h("a.button", label, href=url, cls=None if opening else "quiet", id="calc-to-guide")
    return None if seats else notice(ctx.t("frenzy.guide.other_game")), back


def once_scored(ctx: ScreenContext) -> dict[str, Any]:
    """For `Page.remember`, from a finished sheet: the guided game that it scores is no longer one to continue."""
    state, game, places = ctx.state, _guided(ctx), recalled(Places, ctx.visit.memory, KEY)
    if not (game and places and game.state.phase == "final") or state.invented:
        return {}
    its_sheet = _guide_seats(state, game) or not (state.draft.game or any(p.name for p in state.sheet.players))
    return places.changed(GAME, table=GuidePlace()).stored_over(places) if its_sheet else {}
