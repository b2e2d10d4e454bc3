"""A summary of the real table: both scores, who has which role, and the jokers."""

from markupsafe import Markup

from explainer.games.belratti.guide.state import GuideState, Total
from explainer.games.belratti.rules.state import JOKER_BACKS, PHASE_ROLES, managers_in, painters_in
from explainer.games.guide import Sitting, tell
from explainer.ui.html import Child, classes, h, icon


def _side(sitting: Sitting, side: str, total: Total, line: int) -> Markup:
    say = sitting.words.say
    count = h("b", total.count) if total.exact else h("b", say("guide.at_least", n=total.count))
    pips = (h("i", cls=classes(on=place < total.count)) for place in range(line))
    return h(
        f"div.gallery-side.is-{side}",
        h("p", h("span", say(f"table.{side}")), count, h("small", say(f"table.{side}_line", n=line))),
        h("div", pips),
    )


def _roles(sitting: Sitting, state: GuideState) -> Markup:
    """While the roles are being passed, these are the new ones."""
    round = state.round + (state.phase == "next")
    seats = {"manager": managers_in(round, state.players), "painter": painters_in(round, state.players)}
    groups = (
        h(
            "div",
            h("p", icon(role), sitting.words.say(f"guide.{'new_' if state.phase == 'next' else ''}{role}s")),
            h("ul", (h("li", sitting.named(seat)) for seat in seats[role])),
            cls=classes(speaking=PHASE_ROLES.get(state.phase) == role),
            data_role=role,
        )
        for role in seats
    )
    return h("div.gallery-roles", groups)


def _joker(sitting: Sitting, state: GuideState, joker: str) -> Markup:
    say, left = sitting.words.say, state.uses_left(joker)
    name = say(f"joker.{joker}") + (f" ×{left}" if left and state.settings.joker_uses > 1 else "")
    mark, face = icon(f"joker-{joker}"), h("span", name)
    if joker in state.usable:
        use = h("small", say("guide.use"))
        return tell("button.gallery-joker.is-usable", ("joker", joker), mark, face, use, after=sitting.taps_made)
    return h(
        "div.gallery-joker",
        mark,
        face,
        None if left else h("small", say("guide.used")),
        cls=classes(is_down=not left),
    )


def board(sitting: Sitting, state: GuideState) -> Child:
    """During a review, the scores include what has been entered for it."""
    team, belratti = state.team, state.belratti
    if state.phase == "review":
        team, belratti = team.plus(state.matches or 0), belratti.plus(state.fakes or 0)
    score = h(
        "div.gallery-score",
        _side(sitting, "team", team, state.settings.win_at),
        icon("forger"),
        _side(sitting, "belratti", belratti, state.settings.end_at),
    )
    if state.phase == "end":
        return score
    if state.phase == "review":  # no joker can be used, and the keys need the room
        return score, _roles(sitting, state)
    return score, _roles(sitting, state), h("div.gallery-jokers", (_joker(sitting, state, j) for j in JOKER_BACKS))
