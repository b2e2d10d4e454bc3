"""What the printed sheet says, as rows of plain text in one language. The sheet sets two languages side by side."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise

from explainer.catalog import GAMES
from explainer.engine import Phase
from explainer.games.belratti.rules.state import JOKER_BACKS
from explainer.games.frenzy.calculator.report.explanations import CATEGORIES
from explainer.games.frenzy.rules.scoring import NET_PAY
from explainer.teaching.host_guide import HostGuide
from explainer.text.strings import Words

TALKING_PHASES = ("order", "submit", "select")
OUTCOME_ICONS = {"match": "frame", "mismatch": "joker-swap", "fake": "forger", "end": "trophy"}
CATEGORY_ICONS = {
    "coins": "coins",
    "net": "wifi",
    "customers": "customer2",
    "secret": "secret",
    "tokens": "tokens",
    "size": "size",
    "wages": "clerk",
    "shop": "cafe",
    "adjustment": "score",
}


@dataclass(frozen=True, slots=True)
class Row:
    name: str
    text: str
    mark: str = ""  # an icon's name, or a number; a box to tick if there is none


@dataclass(frozen=True, slots=True)
class Block:
    heading: str
    rows: list[Row]


def phases_played(guide: HostGuide) -> list[Phase]:
    """Those that the flow reaches tonight. The short game takes its own way out of the set-up."""
    game, short = GAMES[guide.tonight.game], bool(guide.tonight.settings.get("short"))
    reached = {"setup"}
    for phase in game.phases:
        ways = [edge for edge in game.flow if edge.source == phase.id and phase.id in reached]
        reached |= {edge.target for edge in ways if phase.id != "setup" or (edge.when == "short") == short}
    return [phase for phase in game.phases if phase.id in reached]


def _flow(t: Words, guide: HostGuide) -> Iterator[Block]:
    """A block for each kind of round, and for what lies between two."""
    told = [phase for phase in phases_played(guide) if t.has(f"{guide.tonight.game}.kit.flow.{phase.id}")]
    rounds = GAMES[guide.tonight.game].figures.get("rounds")
    for loop, group in groupby(told, lambda phase: phase.loop):
        rows = [
            Row(guide.say(t, f"phase.{phase.id}.title"), guide.say(t, f"kit.flow.{phase.id}"), str(number))
            for number, phase in enumerate(group, 1)
        ]
        if not loop:
            yield Block(t("print.heading.between"), rows)
        elif rounds:
            yield Block(t("print.times", title=guide.say(t, f"loop.{loop}.title"), n=rounds), rows)
        else:
            yield Block(guide.say(t, f"loop.{loop}.heading"), rows)


def _net_table(t: Words, guide: HostGuide) -> str:
    spans = [str(least) if above == least + 1 else f"{least}–{above - 1}" for least, above in pairwise(NET_PAY)]
    spans.append(guide.say(t, "kit.scoring.net_top", least=max(NET_PAY)))
    return " · ".join(f"{span}\u00a0→\u00a0{pay}" for span, pay in zip(spans, NET_PAY.values(), strict=True) if pay)


def final_rows(t: Words, guide: HostGuide) -> dict[str, Row]:
    """Frenzy's categories in the calculator's order, without those that tonight's rules never score."""
    terms = guide.state.settings.terms
    unused = {"shop": not terms.shop_effects} | dict.fromkeys(("customers", "secret"), terms.mode == "challenge")
    keys = {"secret": "secret_fined"} if terms.fines(secret=True) else {}
    net_table = _net_table(t, guide)
    return {
        name: Row(
            t(f"frenzy.sheet.label.{name}"),
            guide.say(t, f"kit.scoring.{keys.get(name, name)}", net_table=net_table),
            CATEGORY_ICONS[name],
        )
        for name in CATEGORIES
        if not unused.get(name)
    }


def interim_rows(t: Words, guide: HostGuide) -> list[Row]:
    icons = {"coins": "coins", "wifi": "wifi", "sets": "food", "total": "money"}
    return [Row(t(f"frenzy.sheet.label.{name}"), guide.say(t, f"kit.pad.{name}"), mark) for name, mark in icons.items()]


def tie_row(t: Words, guide: HostGuide) -> Row:
    return Row(t("print.heading.tie"), guide.say(t, "kit.scoring.tie"), "trophy")


def _frenzy(t: Words, guide: HostGuide) -> Iterator[Block]:
    rows = final_rows(t, guide)
    del rows["adjustment"]  # a line of the score sheet, and no rule of the game
    if "customers" not in rows:
        rows["claimed"] = Row(t("print.heading.customers"), guide.say(t, "kit.scoring.claimed"), "customer2")
    yield Block(guide.say(t, "kit.scoring.heading"), [*rows.values(), tie_row(t, guide)])


def _belratti(t: Words, guide: HostGuide) -> Iterator[Block]:
    scoring = [Row("", guide.say(t, f"kit.scoring.{name}"), mark) for name, mark in OUTCOME_ICONS.items()]
    talk = [
        Row(guide.say(t, f"phase.{name}.title"), guide.say(t, f"kit.talk.{name}"), "talk") for name in TALKING_PHASES
    ]
    jokers = [
        Row(guide.say(t, f"joker.{name}"), guide.say(t, f"kit.joker.{name}"), f"joker-{name}") for name in JOKER_BACKS
    ]
    yield Block(t("print.heading.scoring"), scoring)
    yield Block(t("print.heading.talk"), talk)
    yield Block(t("print.heading.jokers"), [*jokers, Row("", guide.say(t, "kit.joker.use"), "tip")])


def reference(t: Words, guide: HostGuide) -> list[Block]:
    setup = Block(
        guide.say(t, "phase.setup.title"), [Row("", guide.say(t, f"kit.setup.{step}")) for step in guide.steps]
    )
    return [setup, *_flow(t, guide), *(_frenzy if guide.tonight.game == "frenzy" else _belratti)(t, guide)]
