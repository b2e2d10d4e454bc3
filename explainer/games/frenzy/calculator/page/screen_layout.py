"""What surrounds each screen: the two tabs, the table with its heading, and the way on."""

from markupsafe import Markup

from explainer.games.frenzy.calculator.entry import navigation
from explainer.games.frenzy.calculator.page.context import GAME, Scene
from explainer.games.frenzy.calculator.page.controls import button, glyph, rule_button
from explainer.games.frenzy.rules.ids import Rule
from explainer.widgets.html import Child, aria, h, icon
from explainer.widgets.notices import notice

HEADINGS = {  # each screen's icon and rule
    "setup": ("cafe", None),
    "coins": ("coins", Rule.FINAL_COINS),
    "net": ("wifi", Rule.FINAL_NET),
    "customers": ("customer2", Rule.FINAL_CUSTOMERS),
    "served": ("customer1", Rule.FINAL_CUSTOMERS),
    "items": ("tip", Rule.FINAL_ONCE),
    "needs": ("talk", Rule.FINAL_CUSTOMERS),
    "cards": ("customer3", None),
    "secret": ("secret", Rule.FINAL_SECRET),
    "tokens": ("tokens", Rule.FINAL_TOKENS),
    "size": ("size", Rule.FINAL_SIZE),
    "money": ("size", Rule.FINAL_SIZE),
    "wages": ("clerk", Rule.FINAL_WAGES),
    "shop": ("shop", Rule.FINAL_SHOP),
    "adjustment": ("score", Rule.FINAL_ADJUSTMENT),
    "overview": ("score", None),
    "share": ("host", None),
    "interim_setup": ("cafe", None),
    "interim_wifi": ("wifi", Rule.INTERIM_WIFI),
    "interim_games": ("game", Rule.INTERIM_SETS),
    "interim_food": ("food", Rule.INTERIM_SETS),
    "interim_coins": ("coins", Rule.OPEN_ORDER),
    "interim_clerks": ("clerk", Rule.TIE),
    "interim_size": ("size", Rule.TIE),
    "interim_shop": ("shop", Rule.TIE),
    "interim_result": ("money", Rule.OPEN_ORDER),
}


def kind(s: Scene) -> str:
    """ "items" for "items.0"."""
    return s.desk.screen.partition(".")[0]


def bar(s: Scene) -> Markup:
    t, desk = s.t, s.desk
    interim = desk.screen in navigation.INTERIM
    fresh = desk.screen in ("setup", "interim_setup")
    final_start = "setup" if fresh else "coins"
    interim_start = "interim_result" if desk.has_interim else "interim_setup" if fresh else "interim_wifi"
    tonight = s.visit.tonight_for(GAME)
    short = tonight and tonight.settings["short"] and not (interim or desk.has_interim)  # it has no interim scoring
    tabs = (
        button("", f"go {start}", t(f"frenzy.score.tab.{name}"), aria_pressed=aria(current))
        for name, start, current in (("final", final_start, not interim), ("interim", interim_start, interim))
        if name == "final" or not short
    )
    undo = button("calc-tool", "undo", glyph("undo"), t("frenzy.score.undo"), aria_disabled=aria(not s.can_undo))
    return h("div.calc-bar", h("div.calc-tabs", tabs, role="group", aria_label=t("frenzy.score.tab.label")), undo)


def fault(s: Scene) -> Markup | None:
    return notice(s.fault, alert=True) if s.fault else None


def _progress(s: Scene) -> Markup | None:
    stops, home = navigation.route(s.desk, s.kit)[:-1], navigation.parent(s.desk)
    if home not in stops:
        return None
    place = stops.index(home)
    dots = (h("i", cls="done" if index <= place else None) for index in range(len(stops)))
    return h("span.calc-dots", dots, role="img", aria_label=s.t("ui.step_place", n=place + 1, of=len(stops)))


def way_on(s: Scene) -> Markup:
    t, screen = s.t, s.desk.screen
    interim = screen in navigation.INTERIM
    back = button("calc-side", f"previous {screen}", glyph("previous"), t("ui.back"))
    board = button(
        "calc-side", f"go {'interim_result' if interim else 'overview'}", icon("score"), t("frenzy.score.board")
    )
    if s.desk.was and screen == navigation.parent(s.desk):
        return h(
            "div.calc-nav", back, board, button("calc-next", "go result", t("frenzy.score.what_if.see")), id="calc-nav"
        )
    ending = navigation.neighbour(s.desk, s.kit, forward=True) in ("result", "interim_result")
    onward = button(
        "calc-next", f"next {screen}", t("frenzy.score.to_result") if ending else t("ui.next"), glyph("next")
    )
    return h("div.calc-nav", None if screen.endswith("setup") else back, board, onward, id="calc-nav")


def table(s: Scene, *children: Child, hint: Child = None) -> Markup:
    """A fault takes the hint's place, so that the keys stay where they are."""
    picture, rule = HEADINGS[kind(s)]
    # On a short screen, this scrolls the site's header away to make room for the keys.
    lift = (
        {} if kind(s).endswith(("setup", "result", "share")) else {"data_focus": s.desk.screen, "data_block": "start"}
    )
    title = h("span", h("h1", s.t(f"frenzy.score.title.{kind(s)}"), tabindex=-1, **lift), _progress(s))
    return h(
        "div.calc-table.felt",
        h("div.calc-heading", icon(picture), title, rule_button(s, rule) if rule else None),
        h("div.calc-hint", fault(s) or h("p", hint or s.t(f"frenzy.score.hint.{kind(s)}")), id="calc-hint"),
        children,
        id="calc-table",
        data_game=GAME,
    )
