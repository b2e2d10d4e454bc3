"""The settings that this browser has stored for each game: storing a link's, filling them in, and dropping them."""

from dataclasses import replace
from typing import Any

from explainer.catalog import GAMES, parse_tonight
from explainer.engine.tonight import Tonight, for_game
from explainer.state.browser_memory import recalled_each
from explainer.ui.page import Visit

KEY = "tables.1"  # by game, the latest last; "" once they are dropped
DROP = "drop-table"  # an op, with the game
# An address with one of these says itself what it shows, and must open alike in every browser.
SELF_CONTAINED = frozenset({"seed", "play", "taps", "sheet", "interim", "players"})


def stored_tonights(visit: Visit) -> dict[str, Tonight | None]:
    """None for a game whose settings were dropped, or can't be read."""
    tonights = {
        game: parse_tonight(text) for game, text in recalled_each(str, visit.memory, KEY).items() if game in GAMES
    }
    return {game: for_game(game, tonight) for game, tonight in tonights.items()}


def game_of(visit: Visit) -> str:
    owners = (game.id for game in GAMES.values() if any(page.path == visit.path for page in game.pages))
    return next(owners, visit.params.get("game", "").strip().lower())


def _filled_in(visit: Visit, tonights: dict[str, Tonight | None]) -> Tonight | None:
    """The link's settings, unless the page is about another game whose settings are known."""
    unreadable = "tonight" in visit.params and not visit.tonight
    if unreadable or visit.path == "host" or SELF_CONTAINED & visit.params.keys():  # a host's are in the places
        return visit.tonight
    game = game_of(visit)
    if visit.tonight and (visit.tonight.game == game or not tonights.get(game)):
        return visit.tonight
    stored = tonights.get(game) if game in GAMES else next(filter(None, reversed(tonights.values())), None)
    return stored and stored.with_answers(visit.box_for(stored.game).answers)


def with_stored_tonight(visit: Visit) -> tuple[Visit, dict[str, Any]]:
    """The visit with its settings, and what the browser is to remember of them."""
    before = stored_tonights(visit)
    tonights = dict(before)
    if tonight := visit.tonight:
        tonights = {game: stored for game, stored in tonights.items() if game != tonight.game} | {tonight.game: tonight}
    dropped = [game for game in GAMES if (DROP, game) in visit.ops]
    tonights |= dict.fromkeys(dropped)
    if tonight and tonight.game in dropped:
        visit = replace(visit, tonight=None, params={k: v for k, v in visit.params.items() if k != "tonight"})
    changed = list(tonights.items()) != list(before.items())
    remember = {KEY: {game: str(stored or "") for game, stored in tonights.items()}} if changed else {}
    ops = tuple(op for op in visit.ops if op[0] != DROP)
    boxes = {game: replace(box, tonight=tonights.get(game)) for game, box in visit.boxes.items()}
    memory = {**visit.memory, **remember}
    return replace(visit, tonight=_filled_in(visit, tonights), boxes=boxes, ops=ops, memory=memory), remember
