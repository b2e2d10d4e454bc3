"""Belratti's drills on the set-up and on a round up to the review."""

from explainer.engine.game import legal_moves
from explainer.engine.moves import Move
from explainer.games.belratti.drills import positions
from explainer.games.belratti.rules.ids import Rule
from explainer.games.belratti.rules.state import FAKES_ADDED, JOKER_BACKS, SWAP_CARDS, THEME_COUNT, State
from explainer.teaching.drills.question import Answer, Dealer, Drill, Question, about, misread


def hands(d: Dealer[State]) -> Question[State]:
    players = d.players(d.case(*d.game.players))
    state, events = d.deal(players=players)
    sizes = {count: len(d.deal(players=count)[0].hands[0]) for count in d.game.players}
    others = []
    for size in dict.fromkeys(sizes.values()):
        counts = [str(count) for count in sizes if sizes[count] == size]
        others.append(misread(size, "other_count", counts="–".join(counts), size=size))
    options = d.numbers(sizes[players], *others)
    data = {"players": players, "n": sizes[players]}
    return Question(state, 0, ("seats",), options, state, about(events, Rule.SETUP_HANDS), data, conceal=("hands",))


def roles(d: Dealer[State]) -> Question[State]:
    players, role = d.case(*((count, role) for count in (3, 4, 5, 5, 6, 7, 7) for role in ("managers", "painters")))
    players = d.players(players)
    state, events = d.deal(players=players)
    counts = {"managers": len(state.managers), "painters": len(state.painters)}
    alone = misread(1, "alone"), misread(players - 1, "alone")
    options = d.numbers(counts[role], misread(players - counts[role], "odd_painter"), *alone)
    data, told = {"players": players, **counts}, about(events, Rule.SETUP_SEATING)
    return Question(state, 0, ("seats",), options, state, told, data, ask=f"ask_{role}", conceal=("roles",))


def order(d: Dealer[State]) -> Question[State]:
    state = positions.new_round(d, d.players(3, 5))
    seat, case = state.managers[0], d.case("allowed", "allowed", "smallest", "largest")
    allowed = [int(move.args[0]) for move in legal_moves(d.game, state, seat) if move.verb == "order"]
    low, high = min(allowed), max(allowed)
    right = {"smallest": low, "largest": high}.get(case) or d.pick(allowed)

    def total(count: int, target: str) -> Answer:
        refusal = d.game.check(state, Move(seat, "order", (str(count),)))
        return Answer(target, refusal or (None if count == right else f"not_{case}"), {"count": count})

    if case == "allowed":
        split = {"a": d.between(1, 3), "b": d.between(2, 3), "theme": state.themes[0], "card": state.themes[1]}
        totals = [total(count, f"answer:total.{count}") for count in (low - 1, right, high + d.between(1, 2))]
        options = d.shuffle([*totals, Answer("answer:split", "no_split", split)])
    else:
        start = max(0, right - d.between(0, 3))
        options = [total(count, f"number:{count}") for count in range(start, start + 4)]
    after, events = d.play(state, Move(seat, "order", (str(right),)))
    told = about(events, Rule.ORDER_COUNT)
    return Question(state, seat, ("seats", "themes"), tuple(options), after, told, ask=f"ask_{case}")


def submit(d: Dealer[State]) -> Question[State]:
    state = positions.new_round(d, d.players(4, 5))
    seat, *others = d.shuffle(state.painters)
    count = d.between(3, 6)
    given = d.between(1, count - (not others))
    after = state = positions.submitted(d, positions.ordered(d, state, count), ((others or [seat]) * given)[:given])
    while d.game.check(after, Move(seat, "agree")):
        after = positions.submitted(d, after, [seat])
    right = len(after.submitted) - given
    misreadings = [
        misread(count, "each_painter" if others else "whole_order"),
        misread(count * THEME_COUNT - given, "each_theme"),
    ]
    if others:
        misreadings.append(misread(given, "equal_shares"))
    misreadings.append(misread(right + FAKES_ADDED, "adds_fakes"))
    if right:
        misreadings.append(misread(0, "fakes_fill"))
    events = about(d.play(after, *positions.agreements(after))[1], Rule.SUBMIT_COUNT)
    data = {"order": count, "given": given, "other": (others or [seat])[0], "n": right}
    scene = ("scene_alone", "scene", "scene_several")[len(others)]
    options, zones = d.numbers(right, *misreadings), ("seats", "themes", "middle")
    return Question(state, seat, zones, options, after, events, data, scene=scene, exposes_misreading=len(options) > 2)


def shown(d: Dealer[State]) -> Question[State]:
    state, count = positions.new_round(d, d.players(4, 5)), d.between(2, 6)
    state = positions.submitted(d, positions.ordered(d, state, count), positions.any_painters(d, state, count))
    after, events = d.play(state, *positions.agreements(state))
    options = d.numbers(
        len(after.shown),
        misread(count * 2, "one_each"),
        misread(count, "no_fakes"),
        misread(count + len(state.painters), "per_painter"),
        misread(count * THEME_COUNT + FAKES_ADDED, "each_theme"),
        misread(count + FAKES_ADDED * THEME_COUNT, "fakes_each_theme"),
    )
    told, data = about(events, Rule.SUBMIT_FAKES, Rule.SELECT_REVEAL), {"order": count, "n": len(after.shown)}
    zones, exposes_misreading = ("seats", "themes", "middle"), count * 2 != len(after.shown)
    return Question(state, state.managers[0], zones, options, after, told, data, exposes_misreading=exposes_misreading)


def select(d: Dealer[State]) -> Question[State]:
    state = positions.new_round(d, d.players(4, 7))
    state = positions.on_show(d, state, positions.any_painters(d, state, d.case(2, 3, 4, 5, 6)))
    after = positions.chosen(d, state)
    options = d.numbers(
        len(after.chosen),
        misread(state.order * THEME_COUNT, "each_theme"),
        misread(len(state.shown), "all"),
        misread(THEME_COUNT, "one_each"),
        misread(state.order - 1, "only_sure"),
    )
    return Question(state, state.managers[0], ("themes", "middle"), options, after, data={"order": state.order})


def _joker_moves(state: State, seat: int) -> dict[str, list[Move]]:
    """A way to use each joker."""
    marks = [Move(seat, "mark", (card,)) for card in state.hands[seat][:SWAP_CARDS]]
    return {
        "theme": [Move(seat, "retheme", state.themes[:1])],
        "count": [Move(seat, "recount", ("+1",))],
        "swap": [*marks, Move(seat, "swap")],
        "ask": [Move(seat, "ask", (state.shown or state.themes)[:1])],
    }


def joker(d: Dealer[State]) -> Question[State] | None:
    wanted = d.case(*JOKER_BACKS, "none")
    down = d.shuffle(JOKER_BACKS)[: d.between(1, 2)]
    state = positions.new_round(d, d.players(4, 5), used=down * int(d.settings.get("joker_uses", 1)))
    phase = d.pick(("order", "submit", "select"))
    seat = state.painters[0] if phase == "submit" else state.managers[0]
    if phase == "submit":
        state, first = positions.ordered(d, state, d.between(3, 5)), d.pick(state.painters)
        if len(state.painters) > 1 or wanted != "swap":
            state = positions.submitted(d, state, [first])
    elif phase == "select":
        state = positions.on_show(d, state, positions.any_painters(d, state, d.between(2, 4)))
    moves = _joker_moves(state, seat)
    refusals = {name: d.game.check(state, moves[name][0]) for name in moves}
    usable = [name for name in refusals if not refusals[name]]
    if (usable or ["none"]) != [wanted]:
        return None
    options = [Answer(f"joker:{name}", why, rule=why.rule if why else "") for name, why in refusals.items()]
    options.append(Answer("answer:none", "one_may" if usable else None))
    after, events = d.play(state, *moves.get(wanted, ()))
    zones, data = ("themes", "middle", "jokers"), {"phase": phase}
    ask = "ask_painter" if phase == "submit" else "ask_manager"
    return Question(state, seat, zones, tuple(options), after, events, data, ask, reason=f"reason_{wanted}")


JOKER_RULES = (Rule.JOKER_USE, Rule.JOKER_THEME, Rule.JOKER_COUNT, Rule.JOKER_SWAP, Rule.JOKER_ASK)
DRILLS: tuple[Drill[State], ...] = (
    Drill("hands", "you", hands, "setup", (Rule.SETUP_HANDS,)),
    Drill("roles", "manager", roles, "setup", (Rule.SETUP_ROLES,), "sometimes"),
    Drill("order", "talk", order, "order", (Rule.ORDER_COUNT,), "always"),
    Drill("submit", "painter", submit, "submit", (Rule.SUBMIT_COUNT,), "sometimes", in_first_check="always"),
    Drill("shown", "secret", shown, "submit", (Rule.SUBMIT_FAKES,), "sometimes"),
    Drill("select", "frame", select, "select", (Rule.SELECT_COUNT,), "sometimes"),
    Drill("joker", "joker-ask", joker, "", JOKER_RULES, "always", ("joker_uses",), in_first_check=""),
)
