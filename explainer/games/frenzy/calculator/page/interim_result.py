"""The interim scoring's result: the payouts, the ties, and the order for the opening phase."""

from markupsafe import Markup

from explainer.games.frenzy.calculator.entry.calculator_state import read
from explainer.games.frenzy.calculator.page import screen_layout, share_screen
from explainer.games.frenzy.calculator.page.context import Scene
from explainer.games.frenzy.calculator.page.controls import button, unseen
from explainer.games.frenzy.calculator.page.final_result import receipt_line, tie_notes
from explainer.games.frenzy.calculator.page.overview import chalk_board, chalk_row
from explainer.games.frenzy.calculator.report.explanations import explain_tie
from explainer.games.frenzy.calculator.sheet import interim_counts
from explainer.text.strings import signed
from explainer.widgets.html import h, icon, join
from explainer.widgets.notices import notice


def summary(s: Scene) -> str:
    order = interim_counts.score(s.desk.bought).order
    return s.t("frenzy.score.interim.summary", names=", ".join(s.names[seat] for seat in order))


def board(s: Scene) -> Markup:
    t, seats, found = s.t, s.desk.seats, interim_counts.score(s.desk.bought)

    def entered(field: str) -> Markup:
        screen, slots = f"interim_{field}", [f"interim.{seat}.{field}" for seat in seats]
        cells = (button("", f"go {screen} {slot}", unseen(s.label(slot), " "), read(s.desk, slot)) for slot in slots)
        return chalk_row(screen_layout.HEADINGS[screen][0], t(f"frenzy.score.interim_field.{field}"), cells)

    asked = [
        "wifi",
        "games",
        "food",
        "coins",
        *(interim_counts.tie_fields(s.desk.bought) if s.desk.has_interim else ()),
    ]
    paid = (signed(wifi.amount + sets.amount, plus=True) for wifi, sets in found.lines)
    rows = [
        *map(entered, asked),
        chalk_row("", t("frenzy.score.interim.paid"), paid, "sum money"),
        chalk_row("", t("frenzy.score.interim.after"), found.coins, "money"),
    ]
    return chalk_board(s, "interim_setup", rows)


def draw(s: Scene) -> Markup:
    t, found = s.t, interim_counts.score(s.desk.bought)
    rows = (
        h(
            "li",
            h(
                "p",
                h("b.calc-place", place, cls="is-first" if place == 1 else None),
                icon(f"seat{seat}"),
                h("span.calc-name", s.name(seat)),
                h("i.change", signed(found.coins[seat] - s.desk.bought[seat].coins, plus=True)),
                h(
                    "span.calc-total",
                    icon("coins"),
                    unseen(t("frenzy.score.interim.after"), " "),
                    h("b", found.coins[seat]),
                ),
            ),
        )
        for place, seat in enumerate(found.order, 1)
    )
    ties = [
        t(f"frenzy.score.interim.{name}", told=explain_tie(tie, s.marks, t))
        for name, group in (("wifi_tie", found.wifi_ties), ("order_tie", found.order_ties))
        for tie in group
    ]
    ask = button("button quiet", "go interim_shop", t("frenzy.score.doubt.fix"))
    open_tie = "shared" in interim_counts.tie_steps(s.desk.bought)
    table = screen_layout.table(
        s,
        notice(h("span", t("frenzy.score.interim.undecided")), ask, alert=True) if open_tie else None,
        h("div.calc-paper.calc-ranking", h("ol", rows)),
        tie_notes(s, ties),
    )
    receipts = (
        h(
            "details.fold.calc-receipt",
            h("summary", icon(f"seat{seat}"), h("span.calc-name", s.name(seat))),
            h("ul", receipt_line(s, wifi, "wifi"), receipt_line(s, sets, "food")),
            id=f"calc-receipt-{seat}",
        )
        for seat, (wifi, sets) in enumerate(found.lines)
    )
    main = h("div.calc-main", table, h("div.row.calc-actions", share_screen.link_button(s, summary(s))))
    return join(main, h("div.calc-receipts", board(s), h("h2", t("frenzy.score.result.lines")), receipts))
