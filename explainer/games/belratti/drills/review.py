"""Belratti's drills on the review and what follows it."""

from explainer.engine.moves import Event, Move
from explainer.games.belratti.drills import positions
from explainer.games.belratti.rules.ids import Rule
from explainer.games.belratti.rules.state import END_AT, JOKER_BACKS, WIN_AT, State
from explainer.teaching.drills.question import Answer, Dealer, Drill, Question, about, misread

SCORING = (Rule.REVIEW_MATCH, Rule.REVIEW_MISMATCH, Rule.REVIEW_FAKE)
REFRESHING = (Rule.JOKER_REFRESH, Rule.JOKER_PERFECT)
WALL = ("themes", "middle")


def _mixed_review(d: Dealer[State], fakes: int) -> tuple[State, State, tuple[Event, ...], dict[str, int]]:
    """The table before and after a review with a card at the wrong theme, its events, and the count of each verdict."""
    mismatches = d.between(1, 2)
    count = min(fakes + mismatches + d.between(0, 3), 6)
    state = positions.new_round(d, d.players(positions.LONE_PAINTER), points=d.between(2, 8), fakes=d.between(0, 2))
    state = positions.chosen(d, positions.all_by_one(d, state, max(count, 2)), mismatches, fakes)
    after, events = d.play(state, positions.confirmation(state))
    assert after.review
    counts = {outcome: after.review.count(outcome) for outcome in ("match", "mismatch", "fake", "missed", "dodged")}
    return state, after, about(events, *SCORING), counts


def team(d: Dealer[State]) -> Question[State]:
    state, after, events, n = _mixed_review(d, d.case(1, 1, 2))
    right = len(after.points) - len(state.points)
    misreadings = [
        misread(right + n["mismatch"], "counts_mismatch", Rule.REVIEW_MISMATCH),
        misread(state.order, "counts_all"),
        misread(0, "all_or_nothing"),
    ]
    if right >= n["fake"]:
        misreadings.append(misread(right - n["fake"], "subtracts", Rule.REVIEW_FAKE))
    options = d.numbers(right, *misreadings)
    return Question(state, state.painters[0], WALL, options, after, events, n, zones_after=("score", *WALL))


def forger(d: Dealer[State]) -> Question[State]:
    state, after, events, n = _mixed_review(d, d.case(0, 1, 1, 2, 2, 3))
    right = len(after.fakes) - len(state.fakes)
    options = d.numbers(
        right,
        misread(right + n["mismatch"], "counts_mismatch", Rule.REVIEW_MISMATCH),
        misread(right + n["dodged"], "counts_all"),
        misread(right + n["missed"], "counts_missed"),
        misread(min(right, 1), "once"),
    )
    return Question(state, state.painters[0], WALL, options, after, events, n, zones_after=("score", *WALL))


def comeback(d: Dealer[State]) -> Question[State]:
    case = d.case("back", "back", "back", "no_number", "mismatch")
    down = d.shuffle(JOKER_BACKS)
    count = JOKER_BACKS[down[-1] if case == "no_number" else down[0]]
    used = down[: d.between(2, 3)] * int(d.settings.get("joker_uses", 1))
    state = positions.new_round(d, d.players(positions.LONE_PAINTER), used=used)
    state = positions.chosen(d, positions.all_by_one(d, state, count), mismatches=int(case == "mismatch"))
    after, events = d.play(state, positions.confirmation(state))
    assert after.review
    back = [name for name in JOKER_BACKS if after.uses_left(name) > state.uses_left(name)]
    why, rule = ("other_number", "") if after.review.perfect else ("not_perfect", Rule.JOKER_PERFECT)
    options = [
        Answer(f"joker:{name}", None if name in back else why, {"joker": name, "back": number}, rule)
        for name, number in JOKER_BACKS.items()
        if name in used
    ]
    options += [Answer("answer:all", "one_at_most"), Answer("answer:none", "one_does" if back else None)]
    told, data = about(events, Rule.JOKER_REFRESH, Rule.REVIEW_MISMATCH), {"n": after.review.count("match")}
    zones, reason = ("themes", "jokers"), "reason" if after.review.perfect else "reason_not_perfect"
    return Question(state, state.painters[0], zones, tuple(options), after, told, data, reason=reason)


def refill(d: Dealer[State]) -> Question[State]:
    state = positions.new_round(d, d.players(4, 5))
    seat, *others = d.shuffle(state.painters)
    own = d.case(1, 2, 3, 4) + (not others)  # a lone painter fills the whole order
    givers = d.shuffle([seat] * own + others[:1] * d.between(1, 2))
    state = positions.chosen(d, positions.on_show(d, state, givers), mismatches=d.between(0, 1), fakes=1)
    reviewed = d.play(state, positions.confirmation(state))[0]
    after, events = d.play(reviewed, Move(seat, "next"))
    right = len(after.hands[seat]) - len(state.hands[seat])
    scored = sum(painting.card in reviewed.points for painting in state.given_by(seat))
    options = d.numbers(
        right,
        misread(scored, "only_scored"),
        misread(state.order, "whole_order"),
        misread(0, "nothing"),
        misread(len(after.hands[seat]), "new_hand"),
    )
    told = about(events, Rule.NEXT_REFILL, seat=seat)
    return Question(
        state, seat, WALL, options, after, told, {"n": right}, zones_after=("hand",), exposes_misreading=scored != right
    )


def passing(d: Dealer[State]) -> Question[State]:
    role = d.case("painter", "manager")
    state = positions.new_round(d, d.players(4, 5))
    state = positions.chosen(d, positions.on_show(d, state, positions.in_turn(state, 2)))
    state = d.play(state, positions.confirmation(state))[0]
    after, events = d.play(state, Move(0, "next"))
    was, now = (table.painters if role == "painter" else table.managers for table in (state, after))
    options = []
    for seat in state.seats:
        why = "already" if seat in was else None if seat in now else "keeps_role"
        options.append(Answer(f"seat:{seat}", why, {"seat": seat, "other": (seat - 1) % len(state.seats)}))
    new = next(option for option in options if option.right)
    options.append(Answer("answer:nobody", "roles_move"))
    told, seat = about(events, Rule.NEXT_ROLES), d.pick(state.seats)
    return Question(state, seat, ("seats",), tuple(options), after, told, new.data, ask=f"ask_{role}")


def ending(d: Dealer[State]) -> Question[State]:
    past_win, past_end = d.case((0, -1), (2, -1), (0, 0), (1, 1), (3, 0), (-1, 0), (-3, 0), (-2, -1))
    points = int(d.settings.get("win_at", WIN_AT)) + past_win
    fakes = int(d.settings.get("end_at", END_AT)) + past_end
    state = positions.new_round(d, d.players(4), points=points - 2, fakes=fakes - 2)
    state = positions.chosen(d, positions.on_show(d, state, positions.in_turn(state, 4)), fakes=2)
    state = d.play(state, positions.confirmation(state))[0]
    after, events = d.play(state, Move(0, "next"))
    right = "goes_on" if after.phase != "end" else "won" if after.won else "lost"
    options = []
    for answer in ("goes_on", "won", "lost"):
        rule = Rule.END_TRIGGER if "goes_on" in (answer, right) else Rule.END_WIN
        options.append(Answer(f"answer:{answer}", None if answer == right else f"{answer}_but_{right}", rule=rule))
    data = {"points": points, "fakes": fakes, "win_at": state.settings.win_at, "end_at": state.settings.end_at}
    told = about(events, Rule.END_TRIGGER, Rule.END_WIN)
    return Question(state, 0, ("score",), tuple(options), after, told, data, reason=f"reason_{right}")


DRILLS: tuple[Drill[State], ...] = (
    Drill("team", "score", team, "review", SCORING, "always"),
    Drill("forger", "forger", forger, "review", (Rule.REVIEW_FAKE, Rule.REVIEW_MISMATCH), "always"),
    Drill("comeback", "joker-theme", comeback, "review", REFRESHING, "always", ("joker_uses",), in_first_check=""),
    Drill("refill", "joker-swap", refill, "next", (Rule.NEXT_REFILL,), "sometimes"),
    Drill("passing", "flow", passing, "next", (Rule.NEXT_ROLES,), "sometimes", in_first_check="always"),
    Drill(
        "ending", "trophy", ending, "review", (Rule.END_TRIGGER, Rule.END_WIN), "always", follows=("end_at", "win_at")
    ),
)
