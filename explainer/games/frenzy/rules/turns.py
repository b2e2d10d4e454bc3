"""Whose decision it is, which verbs answer it, and how play runs on to the next one."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from explainer.engine.moves import Log, Move, Refusal
from explainer.games.frenzy.rules import actions, challenge, construction, final, opening, rewards, short
from explainer.games.frenzy.rules.ids import Rule
from explainer.games.frenzy.rules.state import ROUNDS, State


def _always(state: State, move: Move) -> None:
    return None


def _next_seat(state: State) -> State:
    return replace(state, waiting=state.waiting[1:], acted=False)


@dataclass(frozen=True)
class Verb:
    arguments: tuple[int, ...]
    decision: str
    rule: Rule
    check: Callable[[State, Move], Refusal | None]
    effect: Callable[[State, Move, Log], State]


VERBS = {
    "buy": Verb((1,), "buy", Rule.BUILD_BUY, construction.check_buy, construction.buy),
    "pick": Verb((1,), "pick", Rule.BUILD_TILE, rewards.check_pick, rewards.pick),
    "open": Verb((0,), "interim", Rule.OPEN_START, _always, opening.start),
    "give": Verb((2,), "swap", Rule.VARIANT_SHORT, short.check_give, short.give),
    "play": Verb((1,), "play", Rule.OPEN_PLAY, opening.check_play, opening.play),
    "take": Verb((1,), "take", Rule.OPEN_TAKE, opening.check_take, opening.take),
    "replace": Verb((2,), "take", Rule.OPEN_TAKE, opening.check_replace, opening.take),
    "discard": Verb((1,), "take", Rule.OPEN_TAKE, opening.check_discard, opening.discard),
    "ability": Verb((1, 2), "action", Rule.ACTION_LIMIT, actions.check_ability, actions.ability),
    "store": Verb((1,), "action", Rule.ACTION_LIMIT, actions.check_store, actions.store),
    "pass": Verb((0,), "action", Rule.ACTION_LIMIT, _always, actions.skip),
    "keep": Verb((1,), "keep", Rule.ACTION_SECRET, actions.check_keep, actions.keep),
    "claim": Verb((1,), "claim", Rule.VARIANT_CHALLENGE, challenge.check_claim, challenge.claim),
    "done": Verb((0,), "claim", Rule.VARIANT_CHALLENGE, _always, lambda state, move, log: _next_seat(state)),
}
NO_PASSING = {"buy": Rule.BUILD_BUY, "play": Rule.OPEN_PLAY, "take": Rule.OPEN_TAKE}


def decision(state: State) -> str:
    if state.tiles_owed:
        return "pick"
    if state.looking:
        return "keep"
    return "claim" if state.acted else state.phase


def actors(state: State) -> tuple[int, ...]:
    return tuple(state.seats) if state.phase == "interim" else state.waiting[:1]


def check(state: State, move: Move) -> Refusal | None:
    verb, now = VERBS.get(move.verb), decision(state)
    if state.phase == "final":
        return Refusal(Rule.PHASES, "game_over")
    if not verb or len(move.args) not in verb.arguments or move.seat not in state.seats:
        return Refusal(Rule.PHASES, "no_such_move")
    if move.verb == "pass" and now in NO_PASSING:
        return Refusal(NO_PASSING[now], "no_passing")
    if verb.decision != now or move.seat not in actors(state):
        if verb.decision in ("action", "take", "claim"):
            return Refusal(verb.rule, f"not_your_{verb.decision}")
        return Refusal(verb.rule, "not_your_turn" if verb.decision == now else "not_now")
    return verb.check(state, move)


def offers(state: State, seat: int) -> Iterator[Move]:
    def each(verb: str, *names: str) -> Iterator[Move]:
        return (Move(seat, verb, (name,)) for name in names)

    match decision(state):
        case "buy":
            yield from each("buy", *(stall.card.id for stall in state.market if stall.buyer is None))
        case "pick":
            yield from each("pick", *(tile.id for tile in state.tile_row))
        case "interim":
            yield Move(seat, "open")
        case "swap":
            yield from (Move(seat, "give", (card.id, side)) for card in state.hands[seat] for side in short.SIDES)
        case "play":
            yield from each("play", *(card.id for card in state.hands[seat]))
        case "take":
            cards, cafe = [played.card.id for played in state.trick if not played.taken], state.cafes[seat]
            yield from each("discard" if cafe.full else "take", *cards)
            if cafe.full:
                yield from (Move(seat, "replace", (card, old.card.id)) for card in cards for old in cafe.shop)
        case "action":
            yield from actions.offers(state, seat)
            yield Move(seat, "pass")
        case "keep":
            yield from each("keep", *(customer.id for customer in state.looking))
        case "claim":
            yield from each("claim", *(customer.id for customer in challenge.within_reach(state, seat)))
            yield Move(seat, "done")


def _end_phase(state: State, log: Log) -> State:
    match state.phase:
        case "buy":
            return construction.end_round(state, log)
        case "swap":
            return short.deliver(state, log)
        case "draft":
            return opening.begin_trick(state)
        case "play":
            return opening.rank(state, log)
        case "take":
            return opening.end_taking(state, log)
    if state.round == ROUNDS:
        return final.score(state, log)
    return opening.begin_trick(replace(state, round=state.round + 1))


def run_on(state: State, log: Log) -> State:
    """Until somebody has something to decide. A seat that can't act is passed over."""
    while not (state.tiles_owed or state.looking or state.phase in ("interim", "final")):
        if not state.waiting:
            state = _end_phase(state, log)
        elif state.acted:
            if state.phase == "action" and challenge.can_claim(state, state.actor):
                break
            state = _next_seat(state)
        elif state.phase == "draft":
            state = replace(state, tiles_owed=1, acted=True)
        elif state.phase == "action" and not actions.can_act(state, state.actor):
            if state.cafes[state.actor].tokens:
                log.tell(Rule.ACTION_LIMIT, "no_free_tile", only=state.actor, seat=state.actor)
            state = replace(state, acted=True)
        else:
            break
    return state
