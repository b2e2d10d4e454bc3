"""The whole sheet chalked up on the cafe's board. Any value leads to the place where it is changed."""

from collections.abc import Iterable

from markupsafe import Markup

from explainer.games.frenzy.calculator.entry import edits, navigation
from explainer.games.frenzy.calculator.entry.calculator_state import read
from explainer.games.frenzy.calculator.page import screen_layout
from explainer.games.frenzy.calculator.page.context import Scene
from explainer.games.frenzy.calculator.page.controls import button, glyph, total, unseen
from explainer.games.frenzy.calculator.page.customer_screens import lines_of
from explainer.text.strings import signed
from explainer.widgets.html import Child, classes, h, icon

ROWS = (  # the screen, the field and its icon; a row with no field shows customers
    ("coins", "coins", "coins"),
    ("net", "net_points", "wifi"),
    ("served", "", "customer2"),
    ("secret", "", "secret"),
    ("tokens", "action_tokens", "tokens"),
    ("size", "size", "size"),
    ("money", "size_money", "money"),
    ("wages", "clerks", "clerk"),
    ("wages", "upgraded_clerks", "upgrade"),
    ("shop", "shop_effect", "shop"),
    ("adjustment", "adjustment", "score"),
)
MAX_MARKS = 3


def chalk_row(picture: str, label: str, cells: Iterable[Child], cls: str = "") -> Markup:
    head = h("th", h("span", icon(picture) if picture else None, label), scope="row")
    return h("tr", head, [h("td", cell) for cell in cells], cls=cls)


def chalk_board(s: Scene, setup: str, rows: Child) -> Markup:
    heads = (
        h("th", button("", f"go {setup}", icon(f"seat{seat}"), h("span.calc-name", s.name(seat))), scope="col")
        for seat in s.desk.seats
    )
    corner = h("th", button("", f"go {setup}", s.t("frenzy.score.change_setup")), scope="col")
    return h("table.board.calc-board", h("thead", h("tr", corner, heads)), h("tbody", rows))


def _number(s: Scene, seat: int, screen: str, field: str) -> Markup:
    slot, was = f"player.{seat}.{field}", s.desk.was
    value = read(s.desk, slot)
    target = f"size.{s.desk.sheet.players[seat].tally.size}" if screen == "money" else slot
    cls = classes(is_zero=not value, is_changed=was and getattr(was.players[seat].tally, field) != value)
    return button(cls, f"go {screen} {target}", unseen(s.label(slot), " "), signed(value))


def _marks(s: Scene, seat: int, screen: str) -> Markup:
    secret = screen == "secret"
    names = edits.secrets(s.desk.sheet, seat) if secret else edits.face_up(s.desk.sheet)
    lines = lines_of(s, seat)
    met = [lines[name].key == "served" for name in names]
    said = s.t("frenzy.score.unsure") if seat in s.unsure else s.t("frenzy.score.served_count", n=sum(met), of=len(met))
    shown: Child = [glyph("tick" if flag else "cross") for flag in met] or "–"
    if met and (seat in s.unsure or len(met) > MAX_MARKS):
        shown = "?" if seat in s.unsure else f"{sum(met)}/{len(met)}"
    label = f"{s.names[seat]}, {s.t('frenzy.sheet.label.secret' if secret else 'frenzy.sheet.label.customers')}: {said}"
    op = f"go secret {names[0]}.reward" if secret and names else f"go {screen}"
    return button(classes(is_zero=not any(met)), op, unseen(label), h("span", shown, aria_hidden="true"))


def _face_up_row(s: Scene) -> Markup:
    pays = " · ".join(f"+{card.reward}\u00a0−{card.fine}" for card in s.desk.sheet.customers) or "–"
    label = s.t("frenzy.sheet.label.customers")
    cell = h("td", button("", "go customers", unseen(label, " "), pays), colspan=len(s.desk.seats))
    return h("tr", h("th", h("span", icon("customer2"), label), scope="row"), cell)


def board(s: Scene) -> Markup:
    t, seats, rows = s.t, s.desk.seats, []
    for screen, field, picture in ROWS:
        if screen == "served" and navigation.exists(s.desk, "customers"):
            rows.append(_face_up_row(s))
        if navigation.exists(s.desk, screen):
            label = t(f"frenzy.score.field.{field or ('met' if screen == 'served' else 'secret')}")
            cells = (_number(s, seat, screen, field) if field else _marks(s, seat, screen) for seat in seats)
            rows.append(chalk_row(picture, label, cells, classes(is_here=screen == s.desk.screen)))
    rows.append(chalk_row("", t("frenzy.sheet.label.total"), (total(s, seat) for seat in seats), "sum money"))
    return chalk_board(s, "setup", rows)


def overview(s: Scene) -> Markup:
    label = s.t("frenzy.score.what_if.see" if s.desk.was else "frenzy.score.to_result")
    nav = h("div.calc-nav", button("calc-next", "go result", label, glyph("next")), id="calc-nav")
    return screen_layout.table(s, board(s), nav, hint=s.t("frenzy.score.what_if.hint") if s.desk.was else None)
