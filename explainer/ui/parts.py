"""Small pieces that many pages use."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from ipaddress import ip_address
from urllib.parse import urlsplit

import segno
from markupsafe import Markup

from explainer.engine import Event
from explainer.games.catalog import GAMES
from explainer.narration import Narrator
from explainer.rules_text import rule_title
from explainer.text.markdown import to_html
from explainer.tonight import Tonight, spelled
from explainer.ui.html import Child, aria, h, icon
from explainer.ui.page import Page, Visit

GAME_ICONS = {"belratti": "frame", "frenzy": "cafe"}
GAME_TABS = ("learn", "rules", "flow", "practice")
RULE_MARK = "rule:"


@lru_cache(maxsize=2048)
def _rendered(source: str) -> str:
    return str(to_html(source, lambda rule: RULE_MARK + rule))


def prose(visit: Visit, game: str, source: str) -> Markup:
    """Our own Markdown, with its `#rule` links made real."""
    start = Markup('href="{}').format(visit.rule_url(game, "") + "&rule=")
    return Markup(_rendered(source).replace(f'href="{RULE_MARK}', start))


def rule_link(visit: Visit, game: str, rule: str) -> Markup:
    return h("a.rule-link", icon("rules"), rule_title(game, rule, visit.t.lang), href=visit.rule_url(game, rule))


def event_log(visit: Visit, words: Narrator, events: Iterable[Event]) -> Markup:
    """Each line links to its rule."""
    lines = (h("li", h("a", words.event(event), href=visit.rule_url(words.game, event.rule))) for event in events)
    return h("ul.log", lines)


def notice(*children: Child, alert: bool = False) -> Markup:
    return h("div.notice", children, role="alert" if alert else None)


def is_local(site: str) -> bool:
    """Does this address lead to the reader's own device, whoever reads it?"""
    host = urlsplit(site).hostname or ""
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def share_button(visit: Visit, url: str, title: str, label: str = "", cls: str = "", text: str = "") -> Markup:
    """Opens the phone's share sheet, or copies. Without a label it is an icon."""
    return h(
        "button",
        h("span.share-icon", aria_hidden="true"),
        label,
        type="button",
        cls=cls or ("button quiet" if label else "icon-button"),
        aria_label=None if label else visit.t("ui.share_this", title=title),
        data_share=visit.absolute(url),
        data_title=title,
        data_text=text or None,
    )


def qr_code(address: str, label: str) -> Markup:
    """Raises segno.DataOverflowError if the address is too long for one."""
    drawn = segno.make(address, error="l", micro=False).svg_inline(omitsize=True, light="#fff", svgclass=None)
    return h("div.qr", Markup(drawn), role="img", aria_label=label)


def tonight_words(visit: Visit, tonight: Tonight) -> list[str]:
    """ "4 players", then each variant and house rule."""
    words = Narrator(visit.t, tonight.game)
    settings = (words.say(f"setting.{name}.{spelled(value)}") for name, value in tonight.changed)
    return [visit.t("ui.players", n=tonight.players), *settings]


def tonight_banner(visit: Visit, game: str) -> Markup | None:
    if not (tonight := visit.tonight_for(game)):
        return None
    return h(
        "p.tonight",
        icon("host"),
        h("span", h("b", visit.t("ui.tonight")), " ", " · ".join(tonight_words(visit, tonight))),
    )


def table_picker(visit: Visit, tonight: Tonight, url: Callable[[Tonight], str]) -> Markup:
    """Player count, then variants and house rules. Each choice is a link to `url` of the changed table."""
    game, words, t = GAMES[tonight.game], Narrator(visit.t, tonight.game), visit.t

    def row(title: str, choices: Iterable[tuple[str, Tonight]]) -> Markup:
        chips = (
            h("a.chip", label, href=url(table), data_replace=True, aria_current=aria(table == tonight))
            for label, table in choices
        )
        return h("div.choice", h("p", title), h("div.chips", chips), role="group", aria_label=title)

    settings = [
        row(
            words.say(f"setting.{setting.name}.title"),
            (
                (words.say(f"setting.{setting.name}.{spelled(v)}"), tonight.with_setting(setting.name, v))
                for v in setting.values
            ),
        )
        for setting in game.settings
        if setting.applies(tonight.settings)
    ]
    return h(
        "div.picker",
        row(t("ui.player_count"), ((str(count), tonight.with_players(count)) for count in game.players)),
        h("details.fold", h("summary", t("ui.variants")), settings, open=bool(tonight.changed)),
    )


def game_header(visit: Visit, game: str, title: str) -> Markup:
    """The game's banner, with tabs for its four pages."""
    tabs = (
        h(
            "a",
            visit.t(f"ui.tab.{path}"),
            href=visit.url(path, game=game),
            aria_current="page" if path == visit.path else None,
        )
        for path in GAME_TABS
    )
    other = next(name for name in GAMES if name != game)
    switch = h(
        "a.other-game", icon(GAME_ICONS[other]), visit.t(f"{other}.short_title"), href=visit.url(visit.path, game=other)
    )
    banner = h("div.banner", h("h1", h("small", visit.t(f"{game}.title")), " ", title), switch)
    return h(
        "header.game-header",
        banner,
        h("nav.tabs", tabs, aria_label=visit.t(f"{game}.title")),
        tonight_banner(visit, game),
    )


def chosen_game(visit: Visit) -> str | None:
    """The `game` parameter, or tonight's game if there is none."""
    game = visit.params.get("game", "").strip().lower() or (visit.tonight.game if visit.tonight else "")
    return game if game in GAMES else None


def game_chooser(visit: Visit) -> Page:
    """For a page that needs a game and got none, or one that we don't have."""
    t, title = visit.t, visit.t(f"ui.ask_game.{visit.path}")
    boxes = (
        h(
            "a.game-box.felt",
            icon(GAME_ICONS[game]),
            h("b", t(f"{game}.title")),
            h("span", Narrator(t, game).say("pitch")),
            href=visit.url(visit.path, game=game, players=visit.params.get("players")),
            data_game=game,
        )
        for game in GAMES
    )
    unknown = notice(t("ui.unknown.game")) if visit.params.get("game") else None
    body = h("div.narrow", unknown, h("h1", title), h("div.game-boxes", boxes))
    return Page(title, body, {"game": visit.params.get("game")}, t("ui.description"))
