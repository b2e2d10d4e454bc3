"""Belratti's rows on the printed sheet."""

from collections.abc import Iterator

from explainer.games.belratti.rules.state import JOKER_BACKS, State
from explainer.teaching.host_kit import HostKit, PrintedBlock, PrintedRow
from explainer.text.strings import Words

TALKING_PHASES = ("order", "submit", "select")

OUTCOME_ICONS = {"match": "frame", "mismatch": "joker-swap", "fake": "forger", "end": "trophy"}


def reference(t: Words, guide: HostKit[State]) -> Iterator[PrintedBlock]:
    scoring = [PrintedRow("", guide.say(t, f"kit.scoring.{name}"), mark) for name, mark in OUTCOME_ICONS.items()]
    talk = [
        PrintedRow(guide.say(t, f"phase.{name}.title"), guide.say(t, f"kit.talk.{name}"), "talk")
        for name in TALKING_PHASES
    ]
    jokers = [
        PrintedRow(guide.say(t, f"joker.{name}"), guide.say(t, f"kit.joker.{name}"), f"joker-{name}")
        for name in JOKER_BACKS
    ]
    yield PrintedBlock(guide.say(t, "kit.heading.scoring"), scoring)
    yield PrintedBlock(guide.say(t, "kit.heading.talk"), talk)
    yield PrintedBlock(
        guide.say(t, "kit.heading.jokers"), [*jokers, PrintedRow("", guide.say(t, "kit.joker.use"), "tip")]
    )
