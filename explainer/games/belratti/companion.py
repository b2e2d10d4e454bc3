"""A Belratti companion. It judges pictures by their tags, and sees only its own view and its legal moves."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from explainer.engine.moves import Move
from explainer.games.belratti.rules.pictures import PICTURES, TAGS, link, similarity
from explainer.games.belratti.rules.state import ORDERS, SWAP_CARDS
from explainer.games.belratti.rules.view import View
from explainer.teaching.practice.companion import Advice, Companion, Statement

NONE, FAINT, FAIR, STRONG = range(4)  # how well a card fits: all that a painter may say of it
GRADE_FROM = (1, 300, 800)  # the strengths at which FAINT, FAIR and STRONG begin
URGENT = STRONG + 1
USUAL_ORDER, BOLD_ORDER = 4, 5
CLOSE_CALL = 150  # two strengths that differ by less are hard to tell apart
FEW_MATCHES = 15  # a theme that fewer pictures fit fairly is worth changing
MAIN_TAGS = 3
HAND_OVER = "hand_over"  # the pause at which the learner may paint too, or leave it to the others


@dataclass(frozen=True, slots=True, order=True)
class Fit:
    strength: int  # the similarity, in thousandths
    hunch: int  # the tie-break: how many pictures share a main tag with both
    card: str
    theme: str

    @property
    def grade(self) -> int:
        return sum(self.strength >= start for start in GRADE_FROM)

    @property
    def data(self) -> dict[str, str | None]:
        return {"card": self.card, "theme": self.theme, "tag": link(self.card, self.theme)}


@cache
def _kin(picture: str) -> int:
    """One bit for each picture that has one of this one's main tags."""
    main = set(TAGS[picture][:MAIN_TAGS])
    return sum(1 << place for place, other in enumerate(PICTURES) if not main.isdisjoint(TAGS[other]))


@lru_cache(maxsize=1024)
def _fit(card: str, theme: str) -> Fit:
    return Fit(round(similarity(card, theme) * 1000), (_kin(card) & _kin(theme)).bit_count(), card, theme)


@cache
def _matches(theme: str) -> int:
    return sum(_fit(card, theme).grade >= FAIR for card in PICTURES if card != theme)


def fits(cards: Sequence[str], themes: Sequence[str]) -> list[Fit]:
    """Each card at the theme that suits it better, the best first."""
    return sorted((max(_fit(card, theme) for theme in themes) for card in cards), reverse=True)


def still_missing(view: View) -> int:
    """How many more cards the order needs; below 0 after it was lowered."""
    return view.order - sum(sitter.given for sitter in view.seats)


def _order(view: View, moves: Sequence[Move]) -> Advice:
    hardest = min(view.themes, key=_matches)
    if (retheme := Move(view.seat, "retheme", (hardest,))) in moves:
        if _matches(hardest) < FEW_MATCHES:
            return Advice(retheme, "theme_hard", {"theme": hardest})
        if _fit(*view.themes).grade == STRONG:
            return Advice(retheme, "theme_alike", {"theme": hardest})
    if len(view.points) >= view.settings.win_at:
        return Advice(Move(view.seat, "order", (str(ORDERS[-1]),)), "order_won", {"count": ORDERS[-1]})
    for joker in view.jokers:
        if not joker.uses_left and joker.back <= BOLD_ORDER:
            data = {"count": joker.back, "joker": joker.id}
            return Advice(Move(view.seat, "order", (str(joker.back),)), "order_refresh", data)
    count, why = (BOLD_ORDER, "order_bold") if len(view.points) > 3 * len(view.fakes) else (USUAL_ORDER, "order_usual")
    return Advice(Move(view.seat, "order", (str(count),)), why, {"count": count})


def _swap(view: View, hand: Sequence[Fit]) -> Advice:
    if len(view.marked) == SWAP_CARDS:
        return Advice(Move(view.seat, "swap"), "swap", eagerness=URGENT)
    worst = next(fit for fit in reversed(hand) if fit.card not in view.marked)
    return Advice(Move(view.seat, "mark", (worst.card,)), "mark", {"card": worst.card}, URGENT)


def _submit(view: View, moves: Sequence[Move]) -> Advice | None:
    seat, missing = view.seat, still_missing(view)
    if missing == 0:
        return Advice(Move(seat, "agree"), "agree") if Move(seat, "agree") in moves else None
    if missing < 0:
        worst = min((_fit(painting.card, painting.theme) for painting in view.mine), default=None)
        return (
            Advice(Move(seat, "withdraw", (worst.card,)), "withdraw", {"card": worst.card}, -worst.grade)
            if worst
            else None
        )
    hand = fits(view.hand, view.themes)
    if not hand:
        return None
    best, good = hand[0], sum(fit.grade == STRONG for fit in hand)
    if best.grade < FAIR and any(move.verb == "mark" for move in moves):
        return _swap(view, hand)
    if missing == 1:
        fewer, more = Move(seat, "recount", ("-1",)), Move(seat, "recount", ("+1",))
        if best.grade < FAIR and fewer in moves:
            return Advice(fewer, "fewer", eagerness=best.grade)
        if good > missing and more in moves:
            return Advice(more, "more", eagerness=best.grade)
    why = "submit" if best.strength else "submit_guess"
    return Advice(Move(seat, "submit", (best.card, best.theme)), why, best.data, best.grade)


def _select(view: View, moves: Sequence[Move]) -> Advice:
    seat, chosen, asked = view.seat, dict(view.chosen), dict(view.asked)
    if fake := next((card for card in chosen if asked.get(card) is False), None):
        return Advice(Move(seat, "unchoose", (fake,)), "unchoose", {"card": fake})
    if len(chosen) == view.order:
        return Advice(Move(seat, "confirm"), "confirm")
    left = fits([card for card in view.shown if card not in chosen], view.themes)
    best, second, *_ = sorted(left, key=lambda fit: {True: 0, None: 1, False: 2}[asked.get(fit.card)])
    choose = Move(seat, "choose", (best.card, best.theme))
    if asked.get(best.card):
        return Advice(choose, "choose_real", best.data)
    doubtful = len(chosen) + 1 == view.order and best.strength - second.strength < CLOSE_CALL
    if doubtful and not asked and (ask := Move(seat, "ask", (best.card,))) in moves:
        return Advice(ask, "ask", {"card": best.card})
    return Advice(choose, "choose" if best.strength else "choose_guess", best.data)


def _other_painters(view: View) -> list[int]:
    return [seat for seat, sitter in enumerate(view.seats) if not sitter.manager and seat != view.seat]


def _statement(view: View) -> Statement:
    """What a painter says of their hand, within submit.talk: numbers of cards, and nothing of any picture."""
    grades = [fit.grade for fit in fits(view.hand, view.themes)]
    strong, fair = grades.count(STRONG), grades.count(FAIR)
    key = "both" if strong and fair else "strong" if strong else "fair" if fair else "nothing"
    return Statement(view.seat, key, {"strong": strong, "fair": fair})


class BelrattiCompanion(Companion[View]):
    def advise(self, view: View, moves: Sequence[Move]) -> Advice | None:
        match view.phase:
            case "order":
                return _order(view, moves)
            case "submit":
                return _submit(view, moves)
            case "select":
                return _select(view, moves)
        return Advice(moves[0], "next")

    def movers(self, view: View, let_go: bool) -> Sequence[int]:
        if view.phase == "submit":
            return _other_painters(view) if view.manager or let_go or view.seats[view.seat].agreed else ()
        if view.phase in ("order", "select") and not view.manager:
            return [seat for seat, sitter in enumerate(view.seats) if sitter.manager][:1]
        return ()

    def pause(self, view: View) -> str | None:
        if view.phase == "submit":
            missing, others = still_missing(view), _other_painters(view)
            if view.manager:
                return None if missing else "reveal"
            can_fix = missing > 0 or 0 < -missing <= sum(view.seats[seat].given for seat in others)
            return HAND_OVER if others and can_fix else None
        return "watch" if view.phase == "select" and not view.manager else None

    def talk(self, view: View, view_of: Callable[[int], View]) -> Sequence[Statement]:
        return [_statement(view_of(seat)) for seat in _other_painters(view)] if self.pause(view) == HAND_OVER else ()

    def gives_way(self, view: View, advice: Advice, heard: Sequence[Statement]) -> bool:
        """A painter leaves the order to others whose cards fit better."""
        if advice.move.verb not in ("submit", "recount") or advice.eagerness == STRONG:
            return False
        better = sum(said.data["strong"] + (said.data["fair"] if advice.eagerness < FAIR else 0) for said in heard)
        return better >= still_missing(view) or (advice.eagerness < FAIR and better > 0)
