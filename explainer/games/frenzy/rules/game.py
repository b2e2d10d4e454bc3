"""Frenzy behind the engine's interface: its flow and its figures."""

from collections.abc import Iterator, Mapping
from typing import Any

from explainer.engine.flow import Edge, Phase
from explainer.engine.moves import Event, Log, Move, Refusal
from explainer.engine.settings import Change, Setting
from explainer.engine.values import Fact
from explainer.games.frenzy.rules import box as printed
from explainer.games.frenzy.rules import scoring, turns
from explainer.games.frenzy.rules import state as rules
from explainer.games.frenzy.rules.customers import KINDS
from explainer.games.frenzy.rules.deal import deal
from explainer.games.frenzy.rules.ids import RULEBOOK, Rule
from explainer.games.frenzy.rules.settings import COUNTS, SETTINGS
from explainer.games.frenzy.rules.state import State
from explainer.games.frenzy.rules.view import View, view

PHASES = (
    Phase("setup", Rule.SETUP_CUSTOMERS),
    Phase("reveal", Rule.BUILD_REVEAL, loop="construction"),
    Phase("buy", Rule.BUILD_BUY, loop="construction"),
    Phase("reorder", Rule.BUILD_ORDER, loop="construction"),
    Phase("interim", Rule.INTERIM_WIFI),
    Phase("open", Rule.OPEN_START),
    Phase("swap", Rule.VARIANT_SHORT),
    Phase("play", Rule.OPEN_PLAY, loop="opening"),
    Phase("rank", Rule.OPEN_RANK, loop="opening"),
    Phase("take", Rule.OPEN_TAKE, loop="opening"),
    Phase("action", Rule.ACTION_LIMIT, loop="opening"),
    Phase("final", Rule.FINAL_COINS),
)
FLOW = (
    Edge("setup", "reveal"),
    Edge("reveal", "buy"),
    Edge("buy", "reorder", "rounds_left"),
    Edge("reorder", "reveal", "again"),
    Edge("buy", "interim", "last_round"),
    Edge("interim", "open"),
    Edge("open", "play"),
    Edge("play", "rank"),
    Edge("rank", "take"),
    Edge("take", "action"),
    Edge("action", "play", "again"),
    Edge("action", "final", "last_round"),
    Edge("setup", "swap", "short", detour=True),
    Edge("swap", "play"),
)
LOOPS = {phase.id: phase.loop for phase in PHASES}
FIGURES = {
    "min_players": min(rules.TOP_NUMBER),
    "max_players": max(rules.TOP_NUMBER),
    "rounds": rules.ROUNDS,
    "card_count": len(KINDS) * len(printed.NUMBERS),
    "kind_count": len(KINDS),
    "customer_count": len(printed.LEVELS) * printed.CUSTOMERS_PER_LEVEL,
    "level_count": len(printed.LEVELS),
    "tile_count": printed.TILE_COUNT,
    "face_up_tiles": rules.FACE_UP_TILES,
    "face_up_customers": rules.FACE_UP_CUSTOMERS,
    "customer_level": rules.CUSTOMER_LEVEL,
    "start_coins": rules.START_COINS,
    "start_first": rules.START_COINS + 1,
    "start_fifth": rules.START_COINS + 5,
    "set_pay": scoring.SET_PAY,
    "first_takes": rules.FIRST_TAKES,
    "last_tokens": rules.LAST_TOKENS,
    "coin_action": rules.COIN_ACTION,
    "secret_look": rules.SECRET_LOOK,
    "store_max": rules.STORE_MAX,
    "tokens_per_coin": scoring.TOKENS_PER_COIN,
    "wage": scoring.WAGE,
    "upgraded_wage": scoring.UPGRADED_WAGE,
    "shop_cap": scoring.SHOP_EFFECT_CAP,
    "short_swap": rules.SHORT_SWAP,
    "short_tiles": rules.SHORT_TILES,
    "short_tokens": rules.SHORT_TOKENS,
    "short_shop": rules.SHORT_SHOP,
    **{f"top_{players}": top for players, top in rules.TOP_NUMBER.items()},
    **{f"wifi_{place}": pay for place, pay in enumerate(scoring.WIFI_PAY, 1)},
    **{f"net_{points}": pay for points, pay in scoring.NET_PAY.items()},
}
LINE_FACTS = ("net", "customers", "secret", "tokens", "size", "wages", "shop")  # "final.net.0" is seat 0's


def flow_phase(phase: str) -> str:
    """The short game's draft is drawn as a part of its swap."""
    return "swap" if phase == "draft" else phase


def phase_after(phase: str, round_: int, settings: rules.Settings) -> str | None:
    """Where FLOW leads from this phase in this round. None at the end of the game."""
    holds = {"short": settings.short, "last_round": round_ == rules.ROUNDS, "": True}
    holds["rounds_left"] = holds["again"] = not holds["last_round"]
    ways = {edge.when: edge.target for edge in FLOW if edge.source == phase}
    return next((ways[when] for when in holds if holds[when] and when in ways), None)


class Frenzy:
    id = "frenzy"
    players = range(min(rules.TOP_NUMBER), max(rules.TOP_NUMBER) + 1)
    rulebook = RULEBOOK
    settings: tuple[Setting, ...] = SETTINGS
    counts: Mapping[int, Change] = COUNTS
    phases: tuple[Phase, ...] = PHASES
    flow: tuple[Edge, ...] = FLOW
    figures: Mapping[str, int] = FIGURES

    def __init__(self, box: printed.Box = printed.PRACTICE) -> None:
        self.box = box

    def setup(self, spec: Mapping[str, Any]) -> tuple[State, tuple[Event, ...]]:
        return deal(spec, self.box)

    def candidates(self, state: State) -> Iterator[Move]:
        return (move for seat in turns.actors(state) for move in turns.offers(state, seat))

    def check(self, state: State, move: Move) -> Refusal | None:
        return turns.check(state, move)

    def advance(self, state: State, move: Move) -> tuple[State, tuple[Event, ...]]:
        log = Log(flow_phase(state.phase))
        state = turns.run_on(turns.VERBS[move.verb].effect(state, move, log), log)
        return state, tuple(log.events)

    def view(self, state: State, seat: int) -> View:
        return view(state, seat)

    def facts(self, state: State) -> dict[str, Fact]:
        facts: dict[str, Fact] = {
            "phase": flow_phase(state.phase),
            "round": state.round,
            "players": len(state.seats),
            "first": state.order[0],
            "last": state.order[-1],
            "turn": state.actor if state.waiting else -1,
            "over": state.phase == "final",
        }
        for seat, cafe in enumerate(state.cafes):
            own = {"coins": cafe.coins, "tokens": cafe.tokens, "size": cafe.size, "capacity": cafe.capacity}
            own |= {"net": cafe.net_points, "tiles": len(cafe.tiles), "place": state.order.index(seat) + 1}
            own |= {"shop": len(cafe.shop), "hand": len(state.hands[seat])}
            own["ahead"] = min(0, seat, key=state.order.index)  # of this seat and seat 0
            if state.interim:
                wifi, sets = state.interim.lines[seat]
                own |= {"interim.wifi": wifi.amount, "interim.sets": sets.amount}
            if state.results:
                result = state.results[seat]
                own |= {"total": result.total, "rank": result.rank}
                for rule in (*(f"final.{name}" for name in LINE_FACTS), Rule.VARIANT_EXTREME.value):
                    own[rule] = sum(line.amount for line in result.lines if line.rule == rule)
                if result.rank == 1:
                    facts.setdefault("winner", seat)
            facts |= {f"{name}.{seat}": value for name, value in own.items()}
        return facts


RULES = Frenzy()  # on the practice set
