"""The final result: the winner, the ranking, and each player's lines with their rules."""

from markupsafe import Markup

from explainer.games.frenzy.calculator.entry import edits
from explainer.games.frenzy.calculator.page import chart, screen_layout, share_screen
from explainer.games.frenzy.calculator.page.context import GAME, Scene
from explainer.games.frenzy.calculator.page.controls import button, item_row, rule_button, total
from explainer.games.frenzy.calculator.page.customer_screens import lines_of
from explainer.games.frenzy.calculator.report.explanations import category, explain, final_ties, next_net_point, ranking
from explainer.games.frenzy.rules.ids import Rule
from explainer.games.frenzy.rules.scoring import Line
from explainer.text.strings import signed
from explainer.widgets.html import Child, classes, h, icon, join
from explainer.widgets.notices import notice
from explainer.widgets.table import difference


def _winners(s: Scene) -> list[int]:
    return [] if s.unsure else [seat for seat in s.desk.seats if s.results[seat].rank == 1]


def _order(s: Scene) -> list[int]:
    return list(s.desk.seats) if s.unsure else ranking(s.results)


def headline(s: Scene) -> str:
    """With marks for the names."""
    if not (winners := _winners(s)):
        return s.t("frenzy.score.result.open")
    key = "alone" if len(s.desk.seats) == 1 else "winner" if len(winners) == 1 else "winners"
    names = ", ".join(s.marks[seat] for seat in winners)
    return s.t(f"frenzy.score.result.{key}", name=names, total=s.results[winners[0]].total)


def _doubt(text: Child, op: str, action: str, alert: bool = False) -> Markup:
    return notice(h("span", text), button("button quiet", op, action), alert=alert)


def _left_blank(s: Scene, field: str, customers: list[str]) -> Markup:
    screen = "secret" if customers[0].startswith("secret") else "customers"
    text = s.t(f"frenzy.score.doubt.{field}", customers=", ".join(map(s.customer_name, customers)))
    return _doubt(s.with_names(text), f"go {screen} {customers[0]}.{field}", s.t("frenzy.score.doubt.fix"))


def _missing_fines(s: Scene, customers: list[str]) -> list[str]:
    """Those who fine somebody, but have no fine entered."""
    fining = {name for seat in s.desk.seats for name, line in lines_of(s, seat).items() if line.key == "fined"}
    return [name for name in customers if name in fining and not edits.customer(s.desk.sheet, name).fine]


def _doubts(s: Scene) -> Child:
    """What would make this result wrong without anyone noticing."""
    t, sheet, found = s.t, s.desk.sheet, []
    fix = t("frenzy.score.doubt.fix")
    if missing := edits.missing_needs(sheet):
        text = t("frenzy.score.doubt.needs", customers=", ".join(map(s.customer_name, missing)))
        found.append(_doubt(s.with_names(text), f"go needs.{missing[0]}", fix, alert=True))
    if sizes := edits.unpriced_sizes(sheet):
        found.append(
            _doubt(t("frenzy.score.doubt.size", sizes=", ".join(map(str, sizes))), f"go money size.{sizes[0]}", fix)
        )
    listed = edits.face_up(sheet) + edits.all_secrets(sheet)
    if listed and sheet.terms.mode == "challenge":
        found.append(_doubt(t("frenzy.score.doubt.challenge"), "go overview", t("frenzy.score.board")))
    elif blank := [name for name in listed if not edits.customer(sheet, name).reward]:
        found.append(_left_blank(s, "reward", blank))
    elif blank := _missing_fines(s, listed):
        found.append(_left_blank(s, "fine", blank))
    if 0 < len(sheet.customers) < (usual := s.kit.face_up[sheet.terms.mode]):
        found.append(_doubt(t("frenzy.score.doubt.few", n=len(sheet.customers), usual=usual), "go customers", fix))
    return found


def _ranking(s: Scene) -> Markup:
    bars, rows = chart.bars(s), []
    for seat in _order(s):
        rank, earlier = s.results[seat].rank, s.before[seat].rank
        moved = (
            h("small", s.t("frenzy.score.what_if.was_rank", n=earlier)) if earlier != rank and not s.unsure else None
        )
        place = h("b.calc-place", "?" if s.unsure else rank, cls=classes(is_first=seat in _winners(s)))
        name = h("span.calc-name", s.name(seat))
        rows.append(h("li", h("p", place, icon(f"seat{seat}"), name, moved, total(s, seat)), bars[seat]))
    return h("div.calc-paper.calc-ranking", h("ol", rows), chart.legend(s))


def tie_notes(s: Scene, sentences: list[str]) -> Child:
    return [h("p.calc-tie", h("span", s.with_names(told)), rule_button(s, Rule.TIE)) for told in sentences]


def receipt_line(s: Scene, line: Line, picture: str, *notes: Child, before: int | None = None) -> Markup:
    label, arithmetic = explain(line, s.t)
    words = h("span", h("b", label), h("small", arithmetic), notes)
    change = difference(line.amount, line.amount if before is None else before)
    amount = h("b.calc-amount", signed(line.amount, plus=True), change, cls=classes(is_loss=line.amount < 0))
    return h("li", icon(picture), words, amount, rule_button(s, line.rule))


def _line_id(line: Line) -> tuple[str, object]:
    return category(line), line.data.get("number")


def _receipt(s: Scene, seat: int, unfolded: bool) -> Markup:
    t, lines = s.t, []
    earlier = {_line_id(line): line.amount for line in s.before[seat].lines}
    doubtful = [line for name, line in lines_of(s, seat).items() if seat in s.unsure and line.data.get("given") == {}]
    for line in s.results[seat].lines:
        notes: list[Child] = [item_row(given)] if (given := line.data.get("given")) else []
        if line.key == "net":
            notes.append(h("small.calc-aside", next_net_point(line.data["points"], t)))
        if line in doubtful:
            notes.append(h("small.calc-doubt", t("frenzy.score.state.missing")))
        before = earlier.get(_line_id(line), 0)
        lines.append(receipt_line(s, line, chart.ICONS[category(line)], notes, before=before))
    summary = h("summary", icon(f"seat{seat}"), h("span.calc-name", s.name(seat)), total(s, seat))
    return h("details.fold.calc-receipt", summary, h("ul", lines), open=unfolded, id=f"calc-receipt-{seat}")


def _actions(s: Scene) -> Markup:
    t = s.t
    if s.desk.was:
        changed = s.desk.was != s.desk.sheet
        choices = [
            button("button", "keep", t("frenzy.score.what_if.keep")),
            button("button quiet", "revert", t("frenzy.score.what_if.revert")),
            button("button quiet", "go overview", t("frenzy.score.what_if.more")),
        ]
        said = notice(t("frenzy.score.what_if.showing" if changed else "frenzy.score.what_if.nothing"))
        return h("div.calc-actions", said, h("div.row", choices), id="calc-actions")
    return h(
        "div.row.calc-actions",
        share_screen.link_button(s, s.plain(headline(s))),
        button("button quiet", "go share", t("frenzy.score.share.more")),
        button("button quiet", "what_if", t("frenzy.score.what_if.start")),
        button("button quiet", "go overview", t("frenzy.score.correct")),
        id="calc-actions",
    )


def draw(s: Scene) -> Markup:
    t, winners = s.t, _winners(s)
    crowned = [icon(f"seat{seat}") for seat in winners]
    table = h(
        "div.calc-table.felt.is-result",
        h(
            "div.calc-winner",
            h("span", icon("trophy" if winners else "talk"), crowned),
            h("h1", s.with_names(headline(s))),
        ),
        screen_layout.fault(s),
        _doubts(s),
        _ranking(s),
        None if s.unsure else tie_notes(s, final_ties(s.results, s.marks, t)),
        id="calc-table",
        data_game=GAME,
    )
    order = _order(s)
    again = [button("button quiet", op, t(f"frenzy.score.{op}")) for op in ("rematch", "new")]
    receipts = h(
        "div.calc-receipts",
        h("h2", t("frenzy.score.result.lines")),
        [_receipt(s, seat, unfolded=seat == order[0]) for seat in order],
        h("div.row", again),
        id="calc-receipts",
    )
    return join(h("div.calc-main", table, _actions(s), id="calc-main"), receipts)
