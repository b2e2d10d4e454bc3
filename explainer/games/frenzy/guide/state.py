"""A game played with the real box, as far as the table has told it. The rules' own functions work out the rest."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from explainer.engine.tonight import Tonight
from explainer.games.frenzy.rules import construction, deal, opening
from explainer.games.frenzy.rules.box import MAX_VALUE, PRACTICE, SHOP_COUNT
from explainer.games.frenzy.rules.customers import KINDS
from explainer.games.frenzy.rules.game import LOOPS, RULES, phase_after
from explainer.games.frenzy.rules.scoring import TIE_STEPS, Standing, Tie
from explainer.games.frenzy.rules.state import ROUNDS, TOP_NUMBER, Played, Settings
from explainer.games.guide import Tap

SHOP_NUMBERS = range(1, SHOP_COUNT + 1)
TEN = 10  # coins are told in two taps: the tens, then the number
PASSED_OVER = ("reveal", "reorder", "rank")  # by Next: one is shown with buying, and the others need the cards told
ROUND_STARTS = ("buy", "play")  # the first screen of each kind of round
CHANGING_ORDER = ("buy", "play", "rank")  # what is told in these gives the new turn order


@dataclass(frozen=True, slots=True)
class Question:
    """What the guide would like to know next. `about` is also the first word of the tap that answers it."""

    about: str  # shop, number, right, order, kind, tens, or a step of the tie-break
    choices: Sequence[int | str]
    seat: int | None = None  # whom it is about; None where the choices are seats

    def tap(self, choice: int | str) -> Tap:
        """It names the seat, so that a second tap is never taken for the next player's answer."""
        return tuple(str(word) for word in (self.about, self.seat, choice) if word is not None)


@dataclass(frozen=True, slots=True)
class GuideState:
    settings: Settings
    players: int
    phase: str = "setup"
    round: int = 0
    order: tuple[int, ...] = ()  # shorter than the table while it isn't known
    shops: Mapping[int, int] = field(default_factory=dict)  # by seat, for the whole game
    # The rest is about this round.
    bought: Mapping[int, int] = field(default_factory=dict)  # each seat's number
    rightmost: tuple[int, ...] = ()  # of buyers of equal numbers, from the right
    trick: tuple[Played, ...] = ()
    counts: Mapping[tuple[str, int], int] = field(default_factory=dict)  # by step of the tie-break and seat
    ties: tuple[Tie, ...] = ()
    held: int | str | None = None  # the first of two taps: a card's kind, or the tens of someone's coins

    @property
    def seats(self) -> range:
        return range(self.players)

    @property
    def ordered(self) -> bool:
        return len(self.order) == self.players

    @property
    def turns(self) -> Sequence[int]:
        """The seats in turn order, or else as they sit."""
        return self.order if self.ordered else self.seats

    @property
    def numbers(self) -> range:
        return range(1, TOP_NUMBER[self.players] + 1)

    @property
    def next_tap(self) -> Tap:
        return "next", self.phase, str(self.round)

    @property
    def partly_told(self) -> bool:
        """Has the table begun to tell this phase's cards or order, and not finished?"""
        entries = {"setup": self.shops, "buy": self.bought, "play": self.trick or self.held}.get(self.phase)
        return bool(question(self) and (entries or 0 < len(self.order) < self.players))

    def told(self, step: str, seat: int) -> int | None:
        return self.shops.get(seat) if step == "shop" else self.counts.get((step, seat))


def start(tonight: Tonight) -> GuideState:
    return GuideState(RULES.setup(tonight.spec(seed=0))[0].settings, tonight.players)


def _ranking(now: GuideState) -> tuple[tuple[int, ...], tuple[Tie, ...]]:
    """What nobody has told counts as 0 here, and `_tie_question` asks for it if it mattered."""
    standings = [Standing(**{step: now.told(step, seat) or 0 for step in TIE_STEPS}) for seat in now.seats]
    return opening.ranking(now.trick, standings)


def _shop_question(now: GuideState, seat: int) -> Question:
    return Question("shop", [n for n in SHOP_NUMBERS if n not in now.shops.values()], seat)


def _tie_question(now: GuideState) -> Question | None:
    ties = _ranking(now)[1]
    for step in TIE_STEPS:
        level = {seat for tie in ties for seat in (tie.ahead, tie.behind)}
        for seat in (seat for seat in now.order if seat in level and now.told(step, seat) is None):
            if step == "shop":
                return _shop_question(now, seat)
            if step != "coins":
                return Question(step, range(TEN + 1), seat)
            if isinstance(now.held, int):
                return Question(step, range(now.held, now.held + TEN), seat)
            return Question("tens", range(0, MAX_VALUE + 1, TEN), seat)
        ties = tuple(tie for tie in ties if tie.step != step)
    return None


def _buy_question(now: GuideState) -> Question | None:
    for seat in now.turns:
        if seat not in now.bought:
            return Question("number", now.numbers, seat)
    for number in now.numbers:
        level = [seat for seat in now.turns if now.bought[seat] == number and seat not in now.rightmost]
        if len(level) > 1:
            return Question("right", level)
    return None


def _play_question(now: GuideState) -> Question:
    seat = now.order[len(now.trick)]
    if now.held is None:
        return Question("kind", KINDS, seat)
    gone = [played.card.number for played in now.trick if played.card.kind == now.held]
    return Question("number", [number for number in now.numbers if number not in gone], seat)


def question(now: GuideState) -> Question | None:
    match now.phase:
        case "setup" if not now.ordered:
            return _shop_question(now, len(now.shops))
        case "buy" if now.round < ROUNDS:  # the last purchases decide no order
            return _buy_question(now)
        case "open" | "play" | "take" if not now.ordered:
            return Question("order", [seat for seat in now.seats if seat not in now.order])
        case "play":
            return _play_question(now)
        case "rank":
            return _tie_question(now)
    return None


def _answered(now: GuideState, asked: Question, choice: int | str) -> GuideState:
    seat = asked.seat or 0
    if isinstance(choice, str) or asked.about == "tens":
        return replace(now, held=choice)
    match asked.about:
        case "shop":
            return replace(now, shops={**now.shops, seat: choice})
        case "right":
            return replace(now, rightmost=(*now.rightmost, choice))
        case "order":
            rest = [other for other in now.seats if other not in (*now.order, choice)]
            return replace(now, order=(*now.order, choice, *(rest if len(rest) == 1 else ())))
        case "number" if now.phase == "buy":
            return replace(now, bought={**now.bought, seat: choice})
        case "number":
            card = PRACTICE.cards[f"{now.held}{choice}"]  # only its kind and number are read, and every box has those
            return replace(now, trick=opening.with_card(now.trick, seat, card, now.settings), held=None)
    return replace(now, counts={**now.counts, (asked.about, seat): choice}, held=None)


def _settled(now: GuideState) -> GuideState:
    """Works out the new order as soon as enough has been told."""
    if now.phase == "setup" and len(now.shops) == now.players:
        return replace(now, order=deal.first_order([now.shops[seat] for seat in now.seats]))
    if now.phase == "buy" and not _buy_question(now):
        as_drawn = [*(seat for seat in now.seats if seat not in now.rightmost), *reversed(now.rightmost)]
        places = construction.left_to_right([now.bought[seat] for seat in as_drawn])
        return replace(now, phase="reorder", order=construction.next_order([as_drawn[place] for place in places]))
    if now.phase in ("play", "rank") and len(now.trick) == now.players:
        if _tie_question(now):
            return replace(now, phase="rank")
        order, ties = _ranking(now)
        return replace(now, phase="take", order=order, ties=ties)
    return now


def following(now: GuideState) -> GuideState | None:
    """Where Next leads. An order that was due to change, and wasn't told, is no longer known."""
    phase = phase_after(now.phase, now.round, now.settings)
    while phase in PASSED_OVER:
        phase = phase_after(phase, now.round, now.settings)
    if not phase:
        return None
    round_ = now.round + (phase in ROUND_STARTS) if LOOPS[phase] else 0
    order = now.order if now.ordered and now.phase not in CHANGING_ORDER else ()
    trick = now.trick if phase == "take" else ()
    return GuideState(now.settings, now.players, phase, round_, order, now.shops, trick=trick)


def opening_tap(order: Sequence[int]) -> Tap:
    """Tells the guide the order that the interim scoring gave."""
    return "opens", "".join(map(str, order))


def after(now: GuideState, tap: Tap) -> GuideState | None:
    """None for a tap that isn't on offer."""
    if tap == now.next_tap:
        return following(now)
    match tap:
        case ("opens", seats) if now.phase in ("interim", "open") and sorted(seats) == list(map(str, now.seats)):
            return replace(now, phase="open", order=tuple(map(int, seats)))
    if asked := question(now):
        for choice in asked.choices:
            if asked.tap(choice) == tap:
                return _settled(_answered(now, asked, choice))
    return None
