"""Draws the interim and the final scoring as tables."""

from collections.abc import Sequence

from markupsafe import Markup

from explainer.games.frenzy.calculator.report.explanations import CATEGORIES, by_category
from explainer.games.frenzy.rules.view import View
from explainer.text.narration import capitalised
from explainer.text.strings import signed
from explainer.ui.html import Child, h, icon
from explainer.ui.table import UNKNOWN, Drawing, avatar


def _board(d: Drawing[View], title: str, rows: Sequence[tuple[Child, Sequence[Child], str]]) -> Markup:
    seats = range(len(d.view.seats))
    heads = (h("th", avatar(seat, d.view.seat), capitalised(d.words.name(seat)), scope="col") for seat in seats)
    body = (
        h("tr", h("th", label, scope="row"), [h("td", cell) for cell in cells], cls=cls) for label, cells, cls in rows
    )
    return h("table.board", h("thead", h("tr", h("th", title, scope="col"), heads)), h("tbody", body))


def _amounts(d: Drawing[View], amounts: Sequence[int], plus: bool = True) -> list[Child]:
    return [UNKNOWN if "payouts" in d.conceal else signed(amount, plus) for amount in amounts]


def _totals(d: Drawing[View], totals: Sequence[int], starts: Sequence[int]) -> list[Child]:
    """They count up from `starts`."""
    cells = zip(_amounts(d, totals, plus=False), totals, starts, strict=True)
    known = "payouts" not in d.conceal
    return [h("span", text, data_was=start if known and total > start else None) for text, total, start in cells]


def interim(d: Drawing[View]) -> Markup | None:
    scoring, say = d.view.interim, d.words.say
    if not scoring:
        return None
    wifi, sets = zip(*scoring.lines, strict=True)

    def held(kind: str, counts: Sequence[int]) -> tuple[Child, Sequence[Child], str]:
        return [icon(kind), capitalised(say(f"kind.{kind}"))], counts, ""

    had = [coins - a.amount - b.amount for coins, (a, b) in zip(scoring.coins, scoring.lines, strict=True)]
    rows = [
        held("wifi", [line.data["cards"] for line in wifi]),
        held("game", [line.data["games"] for line in sets]),
        held("food", [line.data["food"] for line in sets]),
        *([] if "tie-break" in d.hide else [held("clerk", [sitter.clerks for sitter in d.view.seats])]),
        ([icon("coins"), say("table.coins_before")], had, "sum"),
        (say("table.wifi_pay"), _amounts(d, [line.amount for line in wifi]), "money"),
        (say("table.sets_pay"), _amounts(d, [line.amount for line in sets]), "money"),
        (say("table.coins_now"), _totals(d, scoring.coins, had), "sum"),
    ]
    return _board(d, say("phase.interim.title"), rows)


def final(d: Drawing[View]) -> Markup | None:
    results, t = d.view.results, d.words.t
    if not results:
        return None
    sums = [by_category(result) for result in results]
    rows: list[tuple[Child, Sequence[Child], str]] = [
        (t(f"frenzy.sheet.label.{name}"), _amounts(d, [own.get(name, 0) for own in sums]), "")
        for name in CATEGORIES
        if any(name in own for own in sums)
    ]
    rows.append(
        (
            t("frenzy.sheet.label.total"),
            _totals(d, [result.total for result in results], [0] * len(results)),
            "sum money",
        )
    )
    ranks = [[icon("trophy") if result.rank == 1 else None, result.rank] for result in results]
    rows.append(
        (t("frenzy.sheet.label.rank"), [UNKNOWN] * len(ranks) if {"payouts", "ranks"} & {*d.conceal} else ranks, "")
    )
    return _board(d, d.words.say("phase.final.title"), rows)
