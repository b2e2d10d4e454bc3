"""What the guide knows of a real table, and how each tap changes that. The rules' own functions work out the rest."""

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
TEN = 10  # coins are entered in two taps: the tens, then the number
PASSED_OVER = ("reveal", "reorder", "rank")  # one is shown with buying, and the others need the cards entered
ROUND_STARTS = ("buy", "play")  # the first screen of each kind of round
CHANGING_ORDER = ("buy", "play", "rank")  # what is entered in these gives the new turn order


@dataclass(frozen=True, slots=True)
class GuideQuestion:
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
    order: tuple[int, ...] = ()  # incomplete while it isn't known
    shops: Mapping[int, int] = field(default_factory=dict)  # by seat, for the whole game
    # The rest is about this round.
    asking: bool = False  # someone has asked who is first, so the guide asks for what decides that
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
        """Ends this phase. Stored links have it within rounds too."""
        return "next", self.phase, str(self.round)

    @property
    def onward_tap(self) -> Tap:
        """Ends this round or, outside the rounds, this phase."""
        return ("end", LOOPS[self.phase], str(self.round)) if LOOPS[self.phase] else self.next_tap

    @property
    def ask_tap(self) -> Tap:
        return "ask", self.phase, str(self.round)

    @property
    def partly_told(self) -> bool:
        """Have the players begun to enter this phase's cards or order, and not finished?"""
        entries = {"setup": self.shops, "buy": self.bought, "play": self.trick or self.held}.get(self.phase)
        return bool(question(self) and (entries or 0 < len(self.order) < self.players))

    def told(self, step: str, seat: int) -> int | None:
        return self.shops.get(seat) if step == "shop" else self.counts.get((step, seat))


def start(tonight: Tonight) -> GuideState:
    return GuideState(RULES.setup(tonight.spec(seed=0))[0].settings, tonight.players)


def _ranking(state: GuideState) -> tuple[tuple[int, ...], tuple[Tie, ...]]:
    """What nobody has entered counts as 0 here, and `_tie_question` asks for it if it mattered."""
    standings = [Standing(**{step: state.told(step, seat) or 0 for step in TIE_STEPS}) for seat in state.seats]
    return opening.ranking(state.trick, standings)


def _shop_question(state: GuideState, seat: int) -> GuideQuestion:
    return GuideQuestion("shop", [n for n in SHOP_NUMBERS if n not in state.shops.values()], seat)


def _tie_question(state: GuideState) -> GuideQuestion | None:
    ties = _ranking(state)[1]
    for step in TIE_STEPS:
        level = {seat for tie in ties for seat in (tie.ahead, tie.behind)}
        for seat in (seat for seat in state.order if seat in level and state.told(step, seat) is None):
            if step == "shop":
                return _shop_question(state, seat)
            if step != "coins":
                return GuideQuestion(step, range(TEN + 1), seat)
            if isinstance(state.held, int):
                return GuideQuestion(step, range(state.held, state.held + TEN), seat)
            return GuideQuestion("tens", range(0, MAX_VALUE + 1, TEN), seat)
        ties = tuple(tie for tie in ties if tie.step != step)
    return None


def _buy_question(state: GuideState) -> GuideQuestion | None:
    for seat in state.turns:
        if seat not in state.bought:
            return GuideQuestion("number", state.numbers, seat)
    for number in state.numbers:
        level = [seat for seat in state.turns if state.bought[seat] == number and seat not in state.rightmost]
        if len(level) > 1:
            return GuideQuestion("right", level)
    return None


def _play_question(state: GuideState) -> GuideQuestion:
    seat = state.order[len(state.trick)]
    if state.held is None:
        return GuideQuestion("kind", KINDS, seat)
    gone = [played.card.number for played in state.trick if played.card.kind == state.held]
    return GuideQuestion("number", [number for number in state.numbers if number not in gone], seat)


def question(state: GuideState) -> GuideQuestion | None:
    match state.phase:
        case "setup" if not state.ordered:
            return _shop_question(state, len(state.shops))
        case "buy" if state.round < ROUNDS:  # the last purchases decide no order
            return _buy_question(state)
        case "open" | "play" | "take" if not state.ordered:
            return GuideQuestion("order", [seat for seat in state.seats if seat not in state.order])
        case "play":
            return _play_question(state)
        case "rank":
            return _tie_question(state)
    return None


def _answered(state: GuideState, asked: GuideQuestion, choice: int | str) -> GuideState:
    seat = asked.seat or 0
    if isinstance(choice, str) or asked.about == "tens":
        return replace(state, held=choice)
    match asked.about:
        case "shop":
            return replace(state, shops={**state.shops, seat: choice})
        case "right":
            return replace(state, rightmost=(*state.rightmost, choice))
        case "order":
            rest = [other for other in state.seats if other not in (*state.order, choice)]
            return replace(state, order=(*state.order, choice, *(rest if len(rest) == 1 else ())))
        case "number" if state.phase == "buy":
            return replace(state, bought={**state.bought, seat: choice})
        case "number":
            card = PRACTICE.cards[f"{state.held}{choice}"]  # only its kind and number are read, and every box has those
            return replace(state, trick=opening.with_card(state.trick, seat, card, state.settings), held=None)
    return replace(state, counts={**state.counts, (asked.about, seat): choice}, held=None)


def _settled(state: GuideState) -> GuideState:
    """Works out the new order as soon as enough has been entered."""
    if state.phase == "setup" and len(state.shops) == state.players:
        return replace(state, order=deal.first_order([state.shops[seat] for seat in state.seats]))
    if state.phase == "buy" and not _buy_question(state):
        as_drawn = [*(seat for seat in state.seats if seat not in state.rightmost), *reversed(state.rightmost)]
        places = construction.left_to_right([state.bought[seat] for seat in as_drawn])
        return replace(state, phase="reorder", order=construction.next_order([as_drawn[place] for place in places]))
    if state.phase in ("play", "rank") and len(state.trick) == state.players:
        if _tie_question(state):
            return replace(state, phase="rank")
        order, ties = _ranking(state)
        return replace(state, phase="take", order=order, ties=ties)
    return state


def following(state: GuideState) -> GuideState | None:
    """The next phase. An order that was due to change, and wasn't entered, is no longer known."""
    phase = phase_after(state.phase, state.round, state.settings)
    while phase in PASSED_OVER:
        phase = phase_after(phase, state.round, state.settings)
    if not phase:
        return None
    round_ = state.round + (phase in ROUND_STARTS) if LOOPS[phase] else 0
    order = state.order if state.ordered and state.phase not in CHANGING_ORDER else ()
    trick = state.trick if phase == "take" else ()
    return GuideState(state.settings, state.players, phase, round_, order, state.shops, trick=trick)


def onward(state: GuideState) -> GuideState | None:
    """The start of the next round, or the next phase outside the rounds."""
    then = following(state)
    while then and LOOPS[then.phase] and then.phase not in ROUND_STARTS:
        then = following(then)
    return then


def opening_tap(order: Sequence[int]) -> Tap:
    """Tells the guide the order that the interim scoring gave."""
    return "opens", "".join(map(str, order))


def after(state: GuideState, tap: Tap) -> GuideState | None:
    """None for a tap that isn't on offer."""
    if tap == state.next_tap:
        return following(state)
    if tap == state.onward_tap:
        return onward(state)
    if tap == state.ask_tap and question(state) and not state.asking:
        return replace(state, asking=True)
    match tap:
        case ("opens", seats) if state.phase in ("interim", "open") and sorted(seats) == list(map(str, state.seats)):
            return replace(state, phase="open", order=tuple(map(int, seats)))
    if asked := question(state):
        for choice in asked.choices:
            if asked.tap(choice) == tap:
                return _settled(_answered(replace(state, asking=True), asked, choice))
    return None
