"""Belratti's rows on the printed sheet."""

from collections.abc import Iterator

from explainer.games.belratti.rules.state import JOKER_BACKS, State
from explainer.teaching.host_kit import HostKit, PrintedBlock, PrintedRow
from explainer.text.strings import Words

TALKING_PHASES = ("order", "submit", "select")

PHASE_ICONS = {"order": "manager", "submit": "painter", "select": "frame", "review": "forger", "next": "flow"}
OUTCOME_ICONS = {"match": "frame", "mismatch": "joker-swap", "fake": "forger", "end": "trophy"}


def reference(t: Words, kit: HostKit[State]) -> Iterator[PrintedBlock]:
    scoring = [PrintedRow("", kit.say(t, f"kit.scoring.{name}"), mark) for name, mark in OUTCOME_ICONS.items()]
    talk = [
        PrintedRow(kit.say(t, f"phase.{name}.title"), kit.say(t, f"kit.talk.{name}"), "talk") for name in TALKING_PHASES
    ]
    jokers = [
        PrintedRow(kit.say(t, f"joker.{name}"), kit.say(t, f"kit.joker.{name}"), f"joker-{name}")
        for name in JOKER_BACKS
    ]
    yield PrintedBlock(kit.say(t, "kit.heading.scoring"), scoring)
    yield PrintedBlock(kit.say(t, "kit.heading.talk"), talk)
    yield PrintedBlock(kit.say(t, "kit.heading.jokers"), [*jokers, PrintedRow("", kit.say(t, "kit.joker.use"), "tip")])


def player_aid(t: Words, kit: HostKit[State]) -> Iterator[PrintedBlock]:
    _, talk, jokers = reference(t, kit)
    rows = [
        PrintedRow(kit.say(t, f"phase.{name}.short"), kit.phase_text(t, name), mark)
        for name, mark in PHASE_ICONS.items()
    ]
    return iter((PrintedBlock(kit.say(t, "loop.round.heading"), rows), talk, jokers))
