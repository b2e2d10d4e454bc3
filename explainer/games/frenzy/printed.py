"""Frenzy's rows on the printed sheet, and its score pad."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from explainer.games.frenzy.calculator.report.explanations import CATEGORIES
from explainer.games.frenzy.rules.scoring import NET_PAY
from explainer.games.frenzy.rules.state import State
from explainer.teaching.host_kit import HostKit, PrintedBlock, PrintedRow
from explainer.text.strings import Words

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


def _net_ladder(t: Words, kit: HostKit[State]) -> str:
    spans = [str(least) if above == least + 1 else f"{least}–{above - 1}" for least, above in pairwise(NET_PAY)]
    spans.append(kit.say(t, "kit.scoring.net_top", least=max(NET_PAY)))
    return " · ".join(f"{span}\u00a0→\u00a0{pay}" for span, pay in zip(spans, NET_PAY.values(), strict=True) if pay)


def final_rows(t: Words, kit: HostKit[State]) -> dict[str, PrintedRow]:
    """Frenzy's categories in the calculator's order, without those that tonight's rules never score."""
    terms = kit.state.settings.terms
    unused = {"shop": not terms.shop_effects} | dict.fromkeys(("customers", "secret"), terms.mode == "challenge")
    keys = {"secret": "secret_fined"} if terms.fines(secret=True) else {}
    net_ladder = _net_ladder(t, kit)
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
