"""Frenzy's rows on the printed sheet, and its score pad."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise

from explainer.games.frenzy.calculator.report.explanations import CATEGORIES
from explainer.games.frenzy.pieces import ABILITY_ICONS
from explainer.games.frenzy.rules.scoring import NET_PAY
from explainer.games.frenzy.rules.state import State
from explainer.teaching.host_kit import HostKit, PrintedBlock, PrintedRow
from explainer.text.strings import Words

PHASE_ICONS = {"reveal": "shop", "buy": "coins", "reorder": "flow"}
PHASE_ICONS |= {"play": "game", "rank": "trophy", "take": "cafe", "action": "tokens"}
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


def _net_steps(t: Words, kit: HostKit[State]) -> list[PrintedRow]:
    """Each span of net points that pays, and its pay."""
    spans = [str(least) if above == least + 1 else f"{least}–{above - 1}" for least, above in pairwise(NET_PAY)]
    spans.append(kit.say(t, "kit.scoring.net_top", least=max(NET_PAY)))
    return [PrintedRow(span, str(pay)) for span, pay in zip(spans, NET_PAY.values(), strict=True) if pay]


def final_rows(t: Words, kit: HostKit[State]) -> dict[str, PrintedRow]:
    """Frenzy's categories in the calculator's order, without those that tonight's rules never score."""
    terms = kit.state.settings.terms
    unused = {"shop": not terms.shop_effects} | dict.fromkeys(("customers", "secret"), terms.mode == "challenge")
    keys = {"secret": "secret_fined"} if terms.fines(secret=True) else {}
    net_ladder = " · ".join(f"{step.name}\u00a0→\u00a0{step.text}" for step in _net_steps(t, kit))
    return {
        name: PrintedRow(
            t(f"frenzy.sheet.label.{name}"),
            kit.say(t, f"kit.scoring.{keys.get(name, name)}", net_ladder=net_ladder),
            CATEGORY_ICONS[name],
        )
        for name in CATEGORIES
        if not unused.get(name)
    }


def interim_rows(t: Words, kit: HostKit[State]) -> list[PrintedRow]:
    icons = {"coins": "coins", "wifi": "wifi", "sets": "food", "total": "money"}
    return [
        PrintedRow(t(f"frenzy.sheet.label.{name}"), kit.say(t, f"kit.pad.{name}"), mark, name == "total")
        for name, mark in icons.items()
    ]


def tie_row(t: Words, kit: HostKit[State]) -> PrintedRow:
    return PrintedRow(kit.say(t, "kit.heading.tie"), kit.say(t, "kit.scoring.tie"), "trophy")


def reference(t: Words, kit: HostKit[State]) -> Iterator[PrintedBlock]:
    rows = final_rows(t, kit)
    del rows["adjustment"]  # a line of the score sheet, and no rule of the game
    if "customers" not in rows:
        rows["claimed"] = PrintedRow(
            kit.say(t, "kit.heading.customers"), kit.say(t, "kit.scoring.claimed"), "customer2"
        )
    yield PrintedBlock(kit.say(t, "kit.scoring.heading"), [*rows.values(), tie_row(t, kit)])


def score_pad(t: Words, kit: HostKit[State]) -> Iterator[PrintedBlock]:
    if any(phase.id == "interim" for phase in kit.phases):
        yield PrintedBlock(kit.say(t, "phase.interim.title"), interim_rows(t, kit))
    total = PrintedRow(t("frenzy.sheet.label.total"), "", "money", is_sum=True)
    rank = replace(tie_row(t, kit), name=t("frenzy.sheet.label.rank"))
    yield PrintedBlock(kit.say(t, "phase.final.title"), [*final_rows(t, kit).values(), total, rank])


def player_aid(t: Words, kit: HostKit[State]) -> Iterator[PrintedBlock]:
    for loop, phases in groupby(kit.phases, lambda phase: phase.loop):
        if loop:
            rows = [
                PrintedRow(kit.say(t, f"phase.{p.id}.short"), kit.phase_text(t, p.id), PHASE_ICONS[p.id])
                for p in phases
            ]
            yield PrintedBlock(kit.say(t, f"loop.{loop}.heading"), rows)
    abilities = [
        PrintedRow(kit.say(t, f"ability.{name}"), kit.say(t, f"whole.rule.action.{name}"), mark)
        for name, mark in ABILITY_ICONS.items()
    ]
    yield PrintedBlock(kit.say(t, "kit.heading.abilities"), abilities)
    yield PrintedBlock(kit.say(t, "kit.heading.net"), _net_steps(t, kit), across=True)
