"""The action step: one token each, for an ability or to store."""

from collections.abc import Iterator
from dataclasses import replace

from explainer.engine.moves import Log, Move, Refusal
from explainer.engine.values import replaced, without
from explainer.games.frenzy.rules import challenge
from explainer.games.frenzy.rules.box import LEVELS, CustomerCard, Reward
from explainer.games.frenzy.rules.ids import Rule
from explainer.games.frenzy.rules.rewards import give
from explainer.games.frenzy.rules.state import COIN_ACTION, SECRET_LOOK, STORE_MAX, Owned, State

PLAIN_ABILITIES = {
    "expand": (Rule.ACTION_EXPAND, Reward(size=1)),
    "coins": (Rule.ACTION_COINS, Reward(coins=COIN_ACTION)),
    "tile": (Rule.ACTION_TILE, Reward(tiles=1)),
}


def _targets(state: State, seat: int, ability: str) -> list[tuple[str, ...]]:
    """What an ability can be pointed at."""
    if ability == "upgrade":
        return [(placed.card.id,) for placed in state.cafes[seat].shop]
    if ability == "secret" and state.settings.mode == "challenge":
        return [(customer.id,) for customer in state.customers]
    if ability == "secret":
        return [(str(level),) for level in LEVELS]
    return [()]


def offers(state: State, seat: int) -> Iterator[Move]:
    for owned in state.cafes[seat].tiles:
        for target in _targets(state, seat, owned.tile.ability):
            yield Move(seat, "ability", (owned.tile.id, *target))
        yield Move(seat, "store", (owned.tile.id,))


def _check_token(state: State, move: Move) -> Refusal | None:
    cafe = state.cafes[move.seat]
    owned = cafe.owned(move.args[0])
    if not cafe.tokens:
        return Refusal(Rule.ACTION_LIMIT, "no_token")
    if not owned:
        return Refusal(Rule.ACTION_ABILITY, "not_your_tile")
    again = state.settings.reuse_tiles and move.verb == "ability"
    return Refusal(Rule.ACTION_ABILITY, "tile_used") if owned.used and not again else None


def _owned(state: State, move: Move) -> Owned:
    owned = state.cafes[move.seat].owned(move.args[0])
    assert owned
    return owned


def check_ability(state: State, move: Move) -> Refusal | None:
    if refusal := _check_token(state, move):
        return refusal
    cafe, owned, target = state.cafes[move.seat], _owned(state, move), move.args[1:]
    if owned.stored:
        return Refusal(Rule.ACTION_ABILITY, "tile_stores")
    if target not in _targets(state, move.seat, owned.tile.ability):
        return Refusal(Rule.ACTION_ABILITY, "bad_target")
    match owned.tile.ability:
        case "upgrade" if (placed := cafe.placed(target[0])) and placed.upgraded:
            return Refusal(Rule.ACTION_UPGRADE, "already_upgraded")
        case "expand" if cafe.size == state.box.max_size:
            return Refusal(Rule.ACTION_EXPAND, "largest_size")
        case "secret" if state.settings.mode != "challenge" and not state.pile(int(target[0])):
            return Refusal(Rule.ACTION_SECRET, "pile_empty")
        case "tile" if not state.tile_row:
            return Refusal(Rule.ACTION_TILE, "no_tiles_left")
    return None


def check_store(state: State, move: Move) -> Refusal | None:
    if refusal := _check_token(state, move):
        return refusal
    if _owned(state, move).stored == STORE_MAX:
        return Refusal(Rule.ACTION_STORE, "store_full")
    return Refusal(Rule.VARIANT_CHALLENGE, "store_served") if _owned(state, move).served else None


def can_act(state: State, seat: int) -> bool:
    checks = {"ability": check_ability, "store": check_store}
    return any(not checks[move.verb](state, move) for move in offers(state, seat))


def _put_token(state: State, move: Move, after: Owned) -> State:
    cafe = state.cafes[move.seat]
    tiles = replaced(cafe.tiles, cafe.tiles.index(_owned(state, move)), after)
    return replace(state.with_cafe(move.seat, tiles=tiles, tokens=cafe.tokens - 1), acted=True)


def store(state: State, move: Move, log: Log) -> State:
    owned = _owned(state, move)
    owned = replace(owned, stored=owned.stored + 1)
    log.tell(Rule.ACTION_STORE, "stored", seat=move.seat, item=owned.item)
    return _put_token(state, move, owned)


def ability(state: State, move: Move, log: Log) -> State:
    owned = _owned(state, move)
    log.tell(Rule.ACTION_ABILITY, "used", seat=move.seat, ability=owned.tile.ability)
    state = _put_token(state, move, replace(owned, used=True))
    if owned.tile.ability == "upgrade":
        return _upgrade(state, move.args[1], log)
    if owned.tile.ability == "secret":
        return _seek_secret(state, move.args[1], log)
    rule, reward = PLAIN_ABILITIES[owned.tile.ability]
    return give(state, reward, rule, log)


def _upgrade(state: State, card_id: str, log: Log) -> State:
    card = state.box.cards[card_id]
    log.tell(Rule.ACTION_UPGRADE, "upgraded", seat=state.actor, card=card)
    shop = state.cafes[state.actor].with_upgraded(card_id).shop
    return give(state.with_cafe(state.actor, shop=shop), card.upgraded, Rule.ACTION_UPGRADE, log)


def _seek_secret(state: State, target: str, log: Log) -> State:
    if state.settings.mode == "challenge":
        customer = state.box.customers[target]
        log.tell(Rule.VARIANT_CHALLENGE, "reserved", seat=state.actor, level=customer.level)
        return _add_secret(challenge.replace_customer(state, customer, log), customer)
    drawn = state.pile(int(target))[:SECRET_LOOK]
    state = replace(state, customer_pile=without(state.customer_pile, *drawn), looking=drawn)
    return state if len(drawn) > 1 else keep(state, Move(state.actor, "keep", (drawn[0].id,)), log)


def _add_secret(state: State, customer: CustomerCard) -> State:
    return replace(state, secrets=replaced(state.secrets, state.actor, (*state.secrets[state.actor], customer)))


def check_keep(state: State, move: Move) -> Refusal | None:
    return None if move.args[0] in (c.id for c in state.looking) else Refusal(Rule.ACTION_SECRET, "not_drawn")


def keep(state: State, move: Move, log: Log) -> State:
    customer = state.box.customers[move.args[0]]
    log.tell(Rule.ACTION_SECRET, "kept_secret", seat=move.seat, level=customer.level)
    state = replace(state, customer_pile=state.customer_pile + without(state.looking, customer), looking=())
    return _add_secret(state, customer)


def skip(state: State, move: Move, log: Log) -> State:
    log.tell(Rule.ACTION_LIMIT, "passed", seat=move.seat)
    return replace(state, acted=True)
