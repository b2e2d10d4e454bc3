"""Belratti on one screen, from the first round to the end."""

from collections.abc import Iterator

from explainer.games.belratti.printed import OUTCOME_ICONS
from explainer.games.belratti.rules.ids import Rule
from explainer.games.belratti.rules.state import JOKER_BACKS, State
from explainer.teaching.whole_game import Part, Teller


def parts(tell: Teller[State]) -> Iterator[Part]:
    say, line, phase = tell.say, tell.line, tell.phase
    sharing = [Rule.SUBMIT_SHARE] if len(tell.kit.state.painters) > 1 else []
    yield Part(
        say("loop.round.heading"),
        [
            phase("order", Rule.ORDER_COUNT, Rule.ROUND_PHASES),
            phase("submit", Rule.SUBMIT_COUNT, Rule.SUBMIT_FAKES, Rule.SUBMIT_THEME, *sharing),
            phase("select", Rule.SELECT_COUNT, Rule.SELECT_REVEAL),
            phase("review", Rule.REVIEW_DISCARD),
            phase("next", Rule.NEXT_ROLES, Rule.NEXT_REFILL, Rule.NEXT_THEMES, Rule.NEXT_DECK),
        ],
    )
    scoring = {
        "match": [Rule.REVIEW_MATCH],
        "mismatch": [Rule.REVIEW_MISMATCH],
        "fake": [Rule.REVIEW_FAKE],
        "end": [Rule.END_TRIGGER, Rule.END_WIN],
    }
    yield Part(
        say("kit.heading.scoring"),
        [line("", OUTCOME_ICONS[name], say(f"kit.scoring.{name}"), *rules) for name, rules in scoring.items()],
    )
    talk = {"order": Rule.ORDER_TALK, "submit": Rule.SUBMIT_TALK, "select": Rule.ROUND_TALK}
    yield Part(
        say("kit.heading.talk"),
        [line(say(f"phase.{name}.title"), "talk", say(f"kit.talk.{name}"), rule) for name, rule in talk.items()],
    )
    jokers = [line(say(f"joker.{j}"), f"joker-{j}", say(f"kit.joker.{j}"), Rule(f"joker.{j}")) for j in JOKER_BACKS]
    use = line("", "tip", say("kit.joker.use"), Rule.JOKER_USE, Rule.JOKER_PERFECT, Rule.JOKER_REFRESH)
    yield Part(say("kit.heading.jokers"), [*jokers, use])
