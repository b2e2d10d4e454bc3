"""The last page of a practice game: the learner's own score, why it came out so, and the turning points."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from markupsafe import Markup

from explainer.engine.moves import Event
from explainer.games.frenzy.calculator.entry.calculator_state import CalculatorDefaults
from explainer.games.frenzy.calculator.entry.trial import Trial
from explainer.games.frenzy.calculator.from_game import calculator_state
from explainer.games.frenzy.calculator.page.chart import ICONS
from explainer.games.frenzy.calculator.page.context import ScreenContext
from explainer.games.frenzy.calculator.page.controls import needs_row, reasons
from explainer.games.frenzy.calculator.report.explanations import (
    CUSTOMER_KEYS,
    category,
    explain,
    says_something,
)
from explainer.games.frenzy.practice import hints, wants
from explainer.games.frenzy.practice.turning_points import Doubt, Estimate, doubt_about, findings, most_playouts
from explainer.games.frenzy.rules.game import RULES
from explainer.games.frenzy.rules.scoring import TOKENS_PER_COIN, net_pay
from explainer.games.frenzy.rules.state import ROUNDS, State
from explainer.games.frenzy.table import TABLE
from explainer.games.frenzy.wording import move_name
from explainer.games.module import Review, Reviewing
from explainer.teaching.practice.game import PracticeGame
from explainer.teaching.practice.position import FINISH, LEARNER, replay, step_of
from explainer.text.narration import Narrator, capitalised
from explainer.text.strings import signed
from explainer.ui.html import Child, classes, h, icon
from explainer.ui.taps import Taps

MOST_FACTS = 3
OFTEN = 3  # rounds
ZONES = {  # that a turning point shows, by the verb of its move
    "buy": ("seats", "market", "hand", "tiles"),
    "pick": ("tile-row", "tiles"),
    "give": ("hand",),
    "play": ("trick", "shop", "hand"),
    **dict.fromkeys(("take", "replace", "discard"), ("trick", "shop")),
}
OWN_CAFE = ("shop", "tiles")


@dataclass(frozen=True, slots=True)
class History:
    doubts: tuple[Doubt, ...]
    events: tuple[Event, ...]  # the learner's own


@lru_cache(maxsize=32)
def history(practice: PracticeGame) -> History:
    doubts, events, before = [], list[Event](), None
    for step, (position, made) in enumerate(replay(practice), -1):
        if before and practice.steps[step] != step_of(FINISH) and made[0].move and made[0].move.seat == LEARNER:
            doubts.append(doubt_about(step, before.state, made[0].move))
        events += (event for one in made for event in one.events if event.data.get("seat") == LEARNER)
        before = position
    return History(tuple(filter(None, doubts)), tuple(events))


def facts(state: State, events: Sequence[Event]) -> Iterator[tuple[str, dict[str, int]]]:
    """What only the moves show, as keys under `fact` in review.toml with their values."""
    cafe, times = state.cafes[LEARNER], Counter(event.key for event in events)
    if state.settings.mode == "challenge":  # the score shows what they paid only among the coins
        paid = [sum(customer.reward for taker, customer in state.claimed if taker == seat) for seat in state.seats]
        yield "claimed", {"own": paid.pop(LEARNER), "most": max(paid)}
    if cafe.tokens and not cafe.tiles:
        yield "no_tile", {"tokens": cafe.tokens, "coins": cafe.tokens // TOKENS_PER_COIN}
    elif times["no_free_tile"] > 1:
        yield "no_free_tile", {"n": times["no_free_tile"]}
    if cafe.unused_tiles > 1:
        yield "idle_tiles", {"n": cafe.unused_tiles}
    if (turned_away := times["took"] - len(cafe.shop)) >= OFTEN:
        yield "full", {"n": turned_away}
    if times["last_place"] >= ROUNDS // 2:
        yield "last", {"n": times["last_place"]}
    if wifi := sum(event.key == "bought" and event.data["card"].kind == "wifi" for event in events):
        prize = sum(event.data["coins"] for event in events if event.key == "interim_wifi")
        yield "wifi", {"cards": wifi, "prize": prize, "net": net_pay(cafe.net_points)}


def _own_score(asked: Reviewing, state: State) -> Markup:
    words, t = asked.words, asked.words.t
    sheet = calculator_state(state, [capitalised(words.name(seat)) for seat in state.seats])
    ctx, lines = ScreenContext(asked.visit, sheet, CalculatorDefaults(sheet.sheet, {})), []
    customers = iter(state.customers + state.secrets[LEARNER])  # in the order of their lines
    for line in filter(says_something, state.results[LEARNER].lines):
        label, arithmetic = explain(replace(line, data={**line.data, "given": None}), t)  # its needs are drawn instead
        wanted = needs_row(next(customers).needs, t) if line.key in CUSTOMER_KEYS else None
        amount = h("b", signed(line.amount, plus=True), cls=classes(is_loss=line.amount < 0))
        lines.append(
            h("li", icon(ICONS[category(line)]), h("span", label, " ", h("small", arithmetic)), wanted, amount)
        )
    seen = [
        h("p", words.say(f"review.fact.{key}", **data)) for key, data in facts(state, history(asked.practice).events)
    ]
    return h(
        "section.panel.own-score",
        h("ul", lines),
        h("div.why", reasons(ctx, LEARNER), h("div.reasons", seen[:MOST_FACTS]) if seen else None),
        h(
            "a.button.to-calculator",
            icon("score"),
            words.say("review.sandbox"),
            href=asked.visit.url("score", **Trial.of(sheet).params),
        ),
    )


def _turning_point(asked: Reviewing, estimate: Estimate, unfolded: bool) -> Markup:
    words, doubt = asked.words, estimate.doubt
    view, better = RULES.view(doubt.state, LEARNER), doubt.better.move
    made_taps, better_taps = TABLE.tap_path(doubt.made), TABLE.tap_path(better)
    marks = dict.fromkeys(made_taps, "wrong") | dict.fromkeys(better_taps, "right")
    when = words.say(f"review.when.{'construction' if view.phase == 'buy' else 'opening'}", round=view.round)
    gain = h("span.change", words.say("review.gain", n=round(estimate.gain)))
    made, lost = move_name(words, doubt.state, doubt.made), " ".join(hints.losses(words, view, doubt.made))
    zones = ZONES.get(better.verb, OWN_CAFE)
    taps_a_customer = not view.looking and any(target.startswith("customer:") for target in marks)
    moves = (
        h("p.made", h("b", words.say("review.made")), " ", f"{made}. {lost}" if lost else made),
        h("p.better", h("b", words.say("review.better")), " ", hints.hint(words, view, doubt.better)),
    )
    return h(
        "details.fold.moment",
        h("summary", h("span", when), gain),
        moves,
        None if taps_a_customer else wants.strip(words, view),
        TABLE.draw(words, view, Taps(marks=marks), zones=("customers", *zones) if taps_a_customer else zones),
        h("a.button.quiet.play-from-here", words.say("review.play_from_here"), href=asked.url_after(doubt.step)),
        open=unfolded,
    )


def _turning_points(asked: Reviewing, found: Sequence[Estimate]) -> Child:
    words = asked.words
    if not found:
        return h("p.aside", words.say(f"review.none.{'unclear' if history(asked.practice).doubts else 'as_hinted'}"))
    moments = [_turning_point(asked, estimate, estimate is found[0]) for estimate in found]
    return moments, h("p.aside", words.say("review.estimate"))


def _progress(words: Narrator, done: int, doubts: int) -> Markup:
    return h("label.aside", words.say("review.working"), h("progress", value=done, max=most_playouts(doubts)))


def review(asked: Reviewing, state: State) -> Review:
    doubts, words = history(asked.practice).doubts, asked.words
    found = findings(doubts, asked.found, asked.go_on)
    points = found.turning_points
    details = _progress(words, len(found.totals), len(doubts)) if points is None else _turning_points(asked, points)
    moments = h("section.moments", h("h3", words.say("review.turning_points")), details)
    return Review(_own_score(asked, state), moments, found.totals, finished=points is not None)
