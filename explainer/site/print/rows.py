"""What the printed sheet says, as rows of plain text in one language. The sheet sets two languages side by side."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from explainer.catalog import GAMES
from explainer.teaching.host_kit import HostKit, PrintedBlock, PrintedRow
from explainer.text.strings import Words


def _flow(t: Words, kit: HostKit[Any]) -> Iterator[PrintedBlock]:
    """A block for each kind of round, and for what lies between two."""
    told = [phase for phase in kit.phases if t.has(f"{kit.tonight.game}.kit.flow.{phase.id}")]
    rounds = kit.course.rules.figures.get("rounds")
    for loop, group in groupby(told, lambda phase: phase.loop):
        rows = [
            PrintedRow(kit.say(t, f"phase.{phase.id}.title"), kit.phase_text(t, phase.id), str(number))
            for number, phase in enumerate(group, 1)
        ]
        if not loop:
            yield PrintedBlock(t("print.heading.between"), rows)
        elif rounds:
            yield PrintedBlock(t("print.times", title=kit.say(t, f"loop.{loop}.title"), n=rounds), rows)
        else:
            yield PrintedBlock(kit.say(t, f"loop.{loop}.heading"), rows)


def reference(t: Words, kit: HostKit[Any]) -> list[PrintedBlock]:
    setup = PrintedBlock(
        kit.say(t, "phase.setup.title"), [PrintedRow("", kit.say(t, f"kit.setup.{step}")) for step in kit.steps]
    )
    return [setup, *_flow(t, kit), *GAMES[kit.tonight.game].printed_blocks(t, kit)]
