"""Rewards, and the action tiles that they let a player pick."""

from collections.abc import Iterable
from dataclasses import replace

from explainer.engine.moves import Log, Move, Refusal
from explainer.engine.values import without
from explainer.games.frenzy.rules.box import Reward
from explainer.games.frenzy.rules.ids import Rule
from explainer.games.frenzy.rules.scoring import Tie
from explainer.games.frenzy.rules.state import Owned, State


def give(state: State, reward: Reward, rule: Rule, log: Log) -> State:
    """Give the acting seat a reward, as far as the size card and the tile supply allow."""
    cafe = state.cafes[state.actor]
    tiles = min(reward.tiles, len(state.tile_row) + len(state.tile_pile) - state.tiles_owed)
    got = replace(reward, tiles=tiles, size=min(reward.size, state.box.max_size - cafe.size))
    if got:
        log.tell(rule, "rewarded", seat=state.actor, reward=got)
    state = replace(state, tiles_owed=state.tiles_owed + got.tiles)
    return state.with_cafe(
        state.actor, coins=cafe.coins + got.coins, tokens=cafe.tokens + got.tokens, size=cafe.size + got.size
    )


def check_pick(state: State, move: Move) -> Refusal | None:
    if move.args[0] not in (tile.id for tile in state.tile_row):
        return Refusal(Rule.BUILD_TILE, "tile_not_face_up")
    return None


def pick(state: State, move: Move, log: Log) -> State:
    tile = state.box.tiles[move.args[0]]
    log.tell(Rule.BUILD_TILE, "tile_taken" if state.tile_pile else "last_tile_taken", seat=move.seat, tile=tile)
    row = without(state.tile_row, tile) + state.tile_pile[:1]
    state = replace(state, tile_row=row, tile_pile=state.tile_pile[1:], tiles_owed=state.tiles_owed - 1)
    return state.with_cafe(move.seat, tiles=(*state.cafes[move.seat].tiles, Owned(tile)))


def tell_ties(ties: Iterable[Tie], log: Log) -> None:
    for tie in ties:
        log.tell(Rule.TIE, f"tie_{tie.step}", seat=tie.ahead, other=tie.behind)
