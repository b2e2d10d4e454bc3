"""The first screen: who is playing, by which rules, and the other ways to start."""

from markupsafe import Markup

from explainer.games.frenzy.calculator.entry import edits
from explainer.games.frenzy.calculator.entry.ops import (
    OpenFile,
    PlainOp,
    RemovePlayer,
    RenamePlayer,
    SetMode,
    SetPlayerCount,
)
from explainer.games.frenzy.calculator.entry.screens import Screen
from explainer.games.frenzy.calculator.entry.trial import SANDBOX
from explainer.games.frenzy.calculator.page import asking, recent_sheets, screen_layout
from explainer.games.frenzy.calculator.page.context import GAME, ScreenContext
from explainer.games.frenzy.calculator.page.controls import button, glyph, paper, setting
from explainer.games.frenzy.calculator.report.explanations import display_names
from explainer.games.frenzy.calculator.sheet import MAX_BYTES, MAX_PLAYERS
from explainer.games.frenzy.rules.scoring import MODES
from explainer.ui.box_line import box_line
from explainer.ui.html import Child, aria, h, join


def _name_row(ctx: ScreenContext, seat: int) -> Markup:
    t, usual = ctx.t, ctx.t("frenzy.sheet.player", n=ctx.state.draft.numbers[seat])
    field = h(
        "input",
        id=f"calc-name-{seat}",
        type="text",
        value=ctx.state.sheet.players[seat].name,
        placeholder=usual,
        aria_label=t("frenzy.score.name_of", player=usual),
        data_edit=str(RenamePlayer(seat)),
        autocomplete="off",
        spellcheck="false",
        enterkeyhint="next",
    )
    remove = button(
        "calc-remove",
        RemovePlayer(ctx.state.draft.numbers[seat]),
        glyph("cross"),
        aria_label=t("frenzy.score.remove", name=ctx.names[seat]),
    )
    alone = len(ctx.state.seats) == 1
    return h("div.calc-row.is-name", ctx.seat_icon(seat), field, None if alone else remove, id=f"calc-seat-{seat}")


def _rules(ctx: ScreenContext) -> Child:
    terms = ctx.state.sheet.terms
    modes = (
        button("calc-option", SetMode(m), ctx.t(f"frenzy.sheet.mode.{m}"), aria_pressed=aria(m == terms.mode))
        for m in MODES
    )
    settings = [setting(ctx, "shop_effects"), setting(ctx, "fine_secret") if terms.mode == "extreme" else None]
    if not terms.upgraded_as_normal or ctx.state.draft.own_rules or any(map(ctx.state.counts_items, ctx.state.seats)):
        settings.append(setting(ctx, "upgraded_as_normal"))
    return [
        h("div.calc-options", modes, role="group", aria_label=ctx.t("frenzy.setting.mode.title")),
        h("div.calc-options", settings),
        asking.surplus(ctx),
    ]


def file_opener(ctx: ScreenContext) -> Markup:
    field = h(
        "input.sr-only",
        id="calc-file",
        type="file",
        data_open=str(OpenFile()),
        data_max=MAX_BYTES,
        data_too_big=str(PlainOp.TOO_BIG),
    )
    return h("label.button.quiet.calc-file", ctx.t("frenzy.score.open"), field)


def _other_starts(ctx: ScreenContext) -> Markup:
    t, starts = ctx.t, []
    if ctx.last:
        names = h(
            "small", h("bdi", ", ".join(display_names(ctx.last.sheet, t, ctx.last.draft.numbers)), translate="no")
        )
        starts.append(button("button quiet calc-last", PlainOp.LAST, t("frenzy.score.last"), names))
    if edits.is_blank(ctx.state.sheet) and not ctx.state.has_interim:
        starts.append(button("button quiet", PlainOp.EXAMPLE, t("frenzy.score.example")))
    else:
        starts.append(button("button quiet", PlainOp.NEW, t("frenzy.score.new")))
    starts.append(h("a.button.quiet", t("frenzy.why.sandbox.title"), href=ctx.visit.url("score", at=SANDBOX)))
    box = h("a.button.quiet", t("box.title"), href=ctx.visit.box_url(GAME))
    return h("div.row.calc-starts", starts, file_opener(ctx), box, id="calc-starts")


def draw(ctx: ScreenContext) -> Markup:
    counts = (
        button("calc-key", SetPlayerCount(count), count, aria_pressed=aria(count == len(ctx.state.seats)))
        for count in range(1, MAX_PLAYERS + 1)
    )
    label = ctx.t("ui.player_count")
    table = screen_layout.felt_table(
        ctx,
        h("div.calc-counts", h("b", label, aria_hidden="true"), counts, role="group", aria_label=label),
        paper(_name_row(ctx, seat) for seat in ctx.state.seats),
        _rules(ctx) if ctx.state.screen == Screen.SETUP else None,
        screen_layout.nav_buttons(ctx),
    )
    return join(box_line(ctx.visit, GAME), table, _other_starts(ctx), recent_sheets.fold(ctx))
