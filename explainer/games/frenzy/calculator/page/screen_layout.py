"""What surrounds each screen: the two tabs, the felt table with its heading, and the Back and Next buttons."""

from markupsafe import Markup

from explainer.games.frenzy.calculator.entry import navigation, unanswered
from explainer.games.frenzy.calculator.entry.ops import GoTo, LeaveScreen, Undo
from explainer.games.frenzy.calculator.entry.screens import (
    INTERIM_TAB,
    RESULT_SCREENS,
    SETUP_SCREENS,
    CardsScreen,
    ItemsScreen,
    NeedsScreen,
    Screen,
)
from explainer.games.frenzy.calculator.page.context import GAME, ScreenContext
from explainer.games.frenzy.calculator.page.controls import button, glyph, rule_button
from explainer.games.frenzy.rules.ids import Rule
from explainer.ui.html import Child, aria, h, icon
from explainer.ui.notices import notice

HEADINGS: dict[str, tuple[str, Rule | None]] = {  # the icon and rule of each kind of screen
    Screen.SETUP: ("cafe", None),
    Screen.COINS: ("coins", Rule.FINAL_COINS),
    Screen.NET: ("wifi", Rule.FINAL_NET),
    Screen.CUSTOMERS: ("customer2", Rule.FINAL_CUSTOMERS),
    Screen.SERVED: ("customer1", Rule.FINAL_CUSTOMERS),
    ItemsScreen.kind: ("tip", Rule.FINAL_ONCE),
    NeedsScreen.kind: ("talk", Rule.FINAL_CUSTOMERS),
    CardsScreen.kind: ("customer3", None),
    Screen.SECRET: ("secret", Rule.FINAL_SECRET),
    Screen.TOKENS: ("tokens", Rule.FINAL_TOKENS),
    Screen.SIZE: ("size", Rule.FINAL_SIZE),
    Screen.MONEY: ("size", Rule.FINAL_SIZE),
    Screen.WAGES: ("clerk", Rule.FINAL_WAGES),
    Screen.SHOP: ("shop", Rule.FINAL_SHOP),
    Screen.ADJUSTMENT: ("score", Rule.FINAL_ADJUSTMENT),
    Screen.OVERVIEW: ("score", None),
    Screen.SHARE: ("host", None),
    Screen.PICTURE: ("frame", None),
    Screen.INTERIM_SETUP: ("cafe", None),
    Screen.INTERIM_WIFI: ("wifi", Rule.INTERIM_WIFI),
    Screen.INTERIM_GAMES: ("game", Rule.INTERIM_SETS),
    Screen.INTERIM_FOOD: ("food", Rule.INTERIM_SETS),
    Screen.INTERIM_COINS: ("coins", Rule.OPEN_ORDER),
    Screen.INTERIM_CLERKS: ("clerk", Rule.TIE),
    Screen.INTERIM_SIZE: ("size", Rule.TIE),
    Screen.INTERIM_SHOP: ("shop", Rule.TIE),
    Screen.INTERIM_RESULT: ("money", Rule.OPEN_ORDER),
}


def tab_bar(ctx: ScreenContext) -> Markup:
    t, state = ctx.t, ctx.state
    interim = state.screen in INTERIM_TAB
    fresh = state.screen in SETUP_SCREENS
    final_start = Screen.SETUP if fresh or not state.draft.rules_asked else Screen.COINS
    interim_start = Screen.INTERIM_SETUP if fresh else Screen.INTERIM_WIFI
    if state.has_interim:
        interim_start = Screen.INTERIM_RESULT
    tonight = ctx.visit.tonight_for(GAME)
    short = tonight and tonight.settings["short"] and not (interim or state.has_interim)  # it has no interim scoring
    tabs = (
        button("", GoTo(start), t(f"frenzy.score.tab.{name}"), aria_pressed=aria(current))
        for name, start, current in (("final", final_start, not interim), ("interim", interim_start, interim))
        if name == "final" or not short
    )
    steps = ctx.undo_steps
    undo = button("calc-tool", Undo(steps), glyph("undo"), t("frenzy.score.undo"), aria_disabled=aria(not steps))
    return h("div.calc-bar", h("div.calc-tabs", tabs, role="group", aria_label=t("frenzy.score.tab.label")), undo)


def fault(ctx: ScreenContext) -> Markup | None:
    return notice(ctx.fault, alert=True) if ctx.fault else None


def _progress(ctx: ScreenContext) -> Markup | None:
    stops, home = navigation.route(ctx.state, ctx.defaults)[:-1], navigation.parent(ctx.state)
    if home not in stops:
        return None
    place = stops.index(home)
    dots = (h("i", cls="done" if index <= place else None) for index in range(len(stops)))
    return h("span.calc-dots", dots, role="img", aria_label=ctx.t("ui.step_place", n=place + 1, of=len(stops)))


def _next_label(ctx: ScreenContext) -> str:
    if unanswered.rest_with_none(ctx.state):
        return ctx.t(f"frenzy.score.rest.{ctx.state.screen.kind}")
    if navigation.following(ctx.state, ctx.defaults) not in RESULT_SCREENS:
        return ctx.t("ui.next")
    return ctx.t("frenzy.score.to_result")


def nav_buttons(ctx: ScreenContext) -> Markup:
    t, screen = ctx.t, ctx.state.screen
    interim = screen in INTERIM_TAB
    back = button("calc-side", LeaveScreen(screen, forward=False), glyph("previous"), t("ui.back"))
    board = button(
        "calc-side", GoTo(Screen.INTERIM_RESULT if interim else Screen.OVERVIEW), icon("score"), t("frenzy.score.board")
    )
    onward = button("calc-next", LeaveScreen(screen, forward=True), _next_label(ctx), glyph("next"))
    return h("div.calc-nav", None if screen in SETUP_SCREENS else back, board, onward, id="calc-nav")


def back_to_result(ctx: ScreenContext) -> Markup:
    back = button("calc-next", GoTo(Screen.RESULT), glyph("previous"), ctx.t("frenzy.score.share.back"))
    return h("div.calc-nav", back)


def felt_table(ctx: ScreenContext, *children: Child, hint: Child = None) -> Markup:
    """A fault takes the hint's place, so that the keys stay where they are."""
    screen = ctx.state.screen
    picture, rule = HEADINGS[screen.kind]
    # On a short screen, this scrolls the site's header away to make room for the keys.
    lift = (
        {}
        if screen in (*SETUP_SCREENS, *RESULT_SCREENS, Screen.SHARE, Screen.PICTURE)
        else {"data_focus": str(screen), "data_block": "start"}
    )
    title = h("span", h("h1", ctx.t(f"frenzy.score.title.{screen.kind}"), tabindex=-1, **lift), _progress(ctx))
    return h(
        "div.calc-table.felt",
        h("div.calc-heading", icon(picture), title, rule_button(ctx, rule) if rule else None),
        h("div.calc-hint", fault(ctx) or h("p", hint or ctx.t(f"frenzy.score.hint.{screen.kind}")), id="calc-hint"),
        children,
        id="calc-table",
        data_game=GAME,
    )
