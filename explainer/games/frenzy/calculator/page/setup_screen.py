"""The first screen: who is playing, by which rules, and the other ways to start."""

from markupsafe import Markup

from explainer.games.frenzy.calculator.entry import edits
from explainer.games.frenzy.calculator.page import screen_layout
from explainer.games.frenzy.calculator.page.context import Scene
from explainer.games.frenzy.calculator.page.controls import button, glyph, paper, setting
from explainer.games.frenzy.calculator.report.explanations import display_names
from explainer.games.frenzy.calculator.sheet import MAX_BYTES, MAX_PLAYERS
from explainer.games.frenzy.rules.scoring import MODES
from explainer.widgets.html import Child, aria, h, icon, join


def _name_row(s: Scene, seat: int) -> Markup:
    t, usual = s.t, s.t("frenzy.sheet.player", n=seat + 1)
    field = h(
        "input",
        id=f"calc-name-{seat}",
        type="text",
        value=s.desk.sheet.players[seat].name,
        placeholder=usual,
        aria_label=t("frenzy.score.name_of", player=usual),
        data_edit=f"name {seat}",
        autocomplete="off",
        spellcheck="false",
        enterkeyhint="next",
    )
    remove = button(
        "calc-remove", f"remove {seat}", glyph("cross"), aria_label=t("frenzy.score.remove", name=s.names[seat])
    )
    alone = len(s.desk.seats) == 1
    return h("div.calc-row.is-name", icon(f"seat{seat}"), field, None if alone else remove, id=f"calc-seat-{seat}")


def _rules(s: Scene) -> Child:
    terms = s.desk.sheet.terms
    modes = (
        button("calc-option", f"mode {m}", s.t(f"frenzy.sheet.mode.{m}"), aria_pressed=aria(m == terms.mode))
        for m in MODES
    )
    settings = [setting(s, "shop_effects"), setting(s, "fine_secret") if terms.mode == "extreme" else None]
    return [
        h("div.calc-options", modes, role="group", aria_label=s.t("frenzy.setting.mode.title")),
        h("div.calc-options", settings),
    ]


def file_opener(s: Scene) -> Markup:
    field = h(
        "input.sr-only", id="calc-file", type="file", data_open="file", data_max=MAX_BYTES, data_too_big="too_big"
    )
    return h("label.button.quiet.calc-file", s.t("frenzy.score.open"), field)


def _other_starts(s: Scene) -> Markup:
    t, starts = s.t, []
    if s.last:
        names = h("small", h("bdi", ", ".join(display_names(s.last.sheet, t)), translate="no"))
        starts.append(button("button quiet calc-last", "last", t("frenzy.score.last"), names))
    if edits.is_blank(s.desk.sheet) and not s.desk.has_interim:
        starts.append(button("button quiet", "example", t("frenzy.score.example")))
    else:
        starts.append(button("button quiet", "new", t("frenzy.score.new")))
    return h("div.row.calc-starts", starts, file_opener(s), id="calc-starts")


def draw(s: Scene) -> Markup:
    counts = (
        button("calc-key", f"players {count}", count, aria_pressed=aria(count == len(s.desk.seats)))
        for count in range(1, MAX_PLAYERS + 1)
    )
    label = s.t("ui.player_count")
    table = screen_layout.table(
        s,
        h("div.calc-counts", h("b", label, aria_hidden="true"), counts, role="group", aria_label=label),
        paper(_name_row(s, seat) for seat in s.desk.seats),
        _rules(s) if s.desk.screen == "setup" else None,
        screen_layout.way_on(s),
    )
    return join(table, _other_starts(s))
