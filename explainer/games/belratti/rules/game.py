"""Belratti behind the engine's interface: its flow, and who may use which verb when."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from explainer.engine.flow import Edge, Phase
from explainer.engine.moves import Event, Log, Move, Refusal
from explainer.engine.settings import Change, Setting
from explainer.engine.values import Fact
from explainer.games.belratti.rules import jokers, phases
from explainer.games.belratti.rules import state as rules
from explainer.games.belratti.rules.deal import deal
from explainer.games.belratti.rules.ids import RULEBOOK, Rule
from explainer.games.belratti.rules.pictures import PICTURES
from explainer.games.belratti.rules.settings import COUNTS, SETTINGS
from explainer.games.belratti.rules.state import State
from explainer.games.belratti.rules.view import View, view

PHASES = (
    Phase("setup", Rule.SETUP_JOKERS),
    Phase("order", Rule.ORDER_COUNT, loop="round"),
    Phase("submit", Rule.SUBMIT_COUNT, loop="round"),
    Phase("select", Rule.SELECT_REVEAL, loop="round"),
    Phase("review", Rule.REVIEW_MATCH, loop="round"),
    Phase("next", Rule.NEXT_REFILL, loop="round"),
    Phase("end", Rule.END_TRIGGER),
)
FLOW = (
    Edge("setup", "order"),
    Edge("order", "submit"),
    Edge("submit", "select"),
    Edge("select", "review"),
    Edge("review", "next", "few_fakes"),
    Edge("next", "order", "again"),
    Edge("review", "end", "enough_fakes"),
    Edge("submit", "end", "no_cards", detour=True),
    Edge("next", "end", "no_cards", detour=True),
)
FIGURES = {
    "pictures": len(PICTURES),
    "jokers": len(rules.JOKER_BACKS),
    "min_players": min(rules.HAND_SIZE),
    "max_players": max(rules.HAND_SIZE),
    "theme_count": rules.THEME_COUNT,
    "order_min": rules.ORDERS[0],
    "order_max": rules.ORDERS[-1],
    "count_min": rules.WIDE_ORDERS[0],
    "count_max": rules.WIDE_ORDERS[-1],
    "fakes_added": rules.FAKES_ADDED,
    "end_at": rules.END_AT,
    "win_at": rules.WIN_AT,
    "swap_cards": rules.SWAP_CARDS,
    "uses_max": max(rules.JOKER_USES),
    **{f"back_{joker}": back for joker, back in rules.JOKER_BACKS.items()},
    **{f"hand_{players}": size for players, size in rules.HAND_SIZE.items()},
    **{f"managers_{players}": rules.manager_count(players) for players in rules.HAND_SIZE},
    **{f"painters_{players}": players - rules.manager_count(players) for players in rules.HAND_SIZE},
}


@dataclass(frozen=True)
class Verb:
    name: str
    arguments: int
    phase: str
    rule: Rule
    check: Callable[[State, Move], Refusal | None]
    effect: Callable[[State, Move, Log], State]


VERBS = (
    Verb("order", 1, "order", Rule.ORDER_COUNT, phases.check_order, phases.order),
    Verb("retheme", 1, "order", Rule.JOKER_THEME, jokers.check_theme, jokers.theme),
    Verb("submit", 2, "submit", Rule.SUBMIT_COUNT, phases.check_submit, phases.submit),
    Verb("withdraw", 1, "submit", Rule.SUBMIT_SHARE, phases.check_withdraw, phases.withdraw),
    Verb("recount", 1, "submit", Rule.JOKER_COUNT, jokers.check_count, jokers.count),
    Verb("mark", 1, "submit", Rule.JOKER_SWAP, jokers.check_mark, jokers.mark),
    Verb("swap", 0, "submit", Rule.JOKER_SWAP, jokers.check_swap, jokers.swap),
    Verb("agree", 0, "submit", Rule.SUBMIT_FAKES, phases.check_agree, phases.agree),
    Verb("choose", 2, "select", Rule.SELECT_COUNT, phases.check_choose, phases.choose),
    Verb("unchoose", 1, "select", Rule.SELECT_COUNT, phases.check_unchoose, phases.unchoose),
    Verb("ask", 1, "select", Rule.JOKER_ASK, jokers.check_ask, jokers.ask),
    Verb("confirm", 0, "select", Rule.SELECT_COUNT, phases.check_review, phases.review),
    Verb("next", 0, "review", Rule.ROUND_PHASES, lambda state, move: None, phases.go_on),
)
_BY_NAME = {verb.name: verb for verb in VERBS}
JOKER_PHASES = {joker: verb.phase for joker in rules.JOKER_BACKS for verb in VERBS if verb.rule == f"joker.{joker}"}


def _actors(state: State) -> tuple[int, ...]:
    if state.phase == "review":
        return tuple(state.seats)
    return state.painters if rules.PHASE_ROLES.get(state.phase) == "painter" else state.managers


def _offers(state: State, seat: int) -> Iterator[tuple[str, ...]]:
    match state.phase:
        case "order":
            yield from (("order", str(count)) for count in rules.WIDE_ORDERS)
            yield from (("retheme", theme) for theme in state.themes)
        case "submit":
            yield from (("submit", card, theme) for card in state.hands[seat] for theme in state.themes)
            yield from (("withdraw", painting.card) for painting in state.given_by(seat))
            yield from (("recount", step) for step in jokers.STEPS)
            yield from (("mark", card) for card in state.hands[seat])
            yield from (("swap",), ("agree",))
        case "select":
            chosen = dict(state.chosen)
            yield from (("choose", c, theme) for c in state.shown if c not in chosen for theme in state.themes)
            yield from (("unchoose", card) for card in chosen)
            yield from (("ask", card) for card in state.shown)
            yield ("confirm",)
        case "review":
            yield ("next",)


class Belratti:
    id = "belratti"
    players = range(min(rules.HAND_SIZE), max(rules.HAND_SIZE) + 1)
    rulebook = RULEBOOK
    settings: tuple[Setting, ...] = SETTINGS
    counts: Mapping[int, Change] = COUNTS
    phases: tuple[Phase, ...] = PHASES
    flow: tuple[Edge, ...] = FLOW
    figures: Mapping[str, int] = FIGURES

    def setup(self, spec: Mapping[str, Any]) -> tuple[State, tuple[Event, ...]]:
        return deal(spec)

    def candidates(self, state: State) -> Iterator[Move]:
        return (Move(seat, offer[0], offer[1:]) for seat in _actors(state) for offer in _offers(state, seat))

    def check(self, state: State, move: Move) -> Refusal | None:
        verb = _BY_NAME.get(move.verb)
        if state.phase == "end":
            return Refusal(Rule.END_TRIGGER, "game_over")
        if not verb or len(move.args) != verb.arguments or move.seat not in state.seats:
            return Refusal(Rule.ROUND_PHASES, "no_such_move")
        if verb.phase != state.phase:
            rule = verb.rule if verb.rule.startswith("joker") else Rule.ROUND_PHASES
            return Refusal(rule, "wrong_phase", {"phase": verb.phase})
        if move.seat not in _actors(state):
            return Refusal(verb.rule, "painters_only" if state.phase == "submit" else "managers_only")
        return verb.check(state, move)

    def advance(self, state: State, move: Move) -> tuple[State, tuple[Event, ...]]:
        log = Log(state.phase)
        return _BY_NAME[move.verb].effect(state, move, log), tuple(log.events)

    def view(self, state: State, seat: int) -> View:
        return view(state, seat)

    def facts(self, state: State) -> dict[str, Fact]:
        facts: dict[str, Fact] = {
            "phase": state.phase,
            "round": state.round,
            "players": len(state.seats),
            "managers": len(state.managers),
            "painters": len(state.painters),
            "order": state.order,
            "submitted": len(state.submitted),
            "shown": len(state.shown),
            "points": len(state.points),
            "fakes": len(state.fakes),
            "deck": len(state.deck),
            "over": state.phase == "end",
            "won": state.phase == "end" and state.won,
            **{f"hand.{seat}": len(hand) for seat, hand in enumerate(state.hands)},
            **{f"role.{seat}": "manager" if seat in state.managers else "painter" for seat in state.seats},
            **{f"up.{joker}": state.uses_left(joker) > 0 for joker in rules.JOKER_BACKS},
        }
        if review := state.review:
            facts |= {f"review.{outcome}": review.count(outcome) for outcome in ("match", "mismatch", "fake")}
            facts["perfect"] = review.perfect
        return facts


RULES = Belratti()
