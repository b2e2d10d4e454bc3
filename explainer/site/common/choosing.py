"""Which game and which settings a page is about: reading them from the address, showing them, and changing them."""

from collections.abc import Callable, Iterable

from markupsafe import Markup

from explainer.catalog import GAMES
from explainer.engine.tonight import Tonight, spelled
from explainer.site.common.stored_tonight import DROP
from explainer.ui.box_line import box_line
from explainer.ui.html import Child, aria, h, icon, join
from explainer.ui.notices import notice
from explainer.ui.page import Page, Visit


def tonight_words(visit: Visit, tonight: Tonight) -> list[str]:
    """ "4 players", then each variant and house rule."""
    words = GAMES[tonight.game].narrator(visit.t)
    settings = (words.say(f"setting.{name}.{spelled(value)}") for name, value in tonight.changed)
    return [visit.t("ui.players", n=tonight.players), *settings]


def tonight_note(visit: Visit, choices: str, beside: Child = None) -> Markup:
    return h("p.tonight", icon("host"), h("span", h("b", visit.t("ui.tonight")), " ", choices), beside)


def tonight_banner(visit: Visit, game: str) -> Markup | None:
    """The settings can be dropped, except where the questions or answers on the page depend on them."""
    if not (tonight := visit.tonight_for(game)):
        return None
    t, free = visit.t, "seed" not in visit.params
    drop = h("button", t("ui.drop_table"), type="button", data_do=f"{DROP} {game}", aria_label=t("ui.drop_table_help"))
    note = tonight_note(visit, " · ".join(tonight_words(visit, tonight)), drop if free else None)
    return join(note, box_line(visit, game) if free else None)


def choice_chip(name: str, label: Child, url: str, chosen: bool, lang: str | None = None) -> Markup:
    """`name` is the chip's own on its page, whatever else is chosen, so that quick choices add up."""
    return h("a.chip", label, href=url, lang=lang, data_choice=name, data_replace=True, aria_current=aria(chosen))


def choice_row(title: str, chips: Child) -> Markup:
    return h("div.choice", h("p", title), h("div.chips", chips), role="group", aria_label=title)


def tonight_picker(visit: Visit, tonight: Tonight, url: Callable[[Tonight], str], folded: bool = False) -> Markup:
    """Player count, then variants and house rules. Each choice is a link to `url` of the changed settings."""
    game, words, t = tonight.rules, GAMES[tonight.game].narrator(visit.t), visit.t

    def row(name: str, title: str, choices: Iterable[tuple[str, Tonight]]) -> Markup:
        chips = (
            choice_chip(f"{name} {place}", label, url(other), other == tonight)
            for place, (label, other) in enumerate(choices)
        )
        return choice_row(title, chips)

    settings = [
        row(
            setting.name,
            words.say(f"setting.{setting.name}.title"),
            (
                (words.say(f"setting.{setting.name}.{spelled(v)}"), tonight.with_setting(setting.name, v))
                for v in setting.values
            ),
        )
        for setting in game.settings
        if setting.applies(tonight.settings)
    ]
    chosen = f": {' · '.join(tonight_words(visit, tonight)[1:])}" if folded and tonight.changed else None
    return h(
        "div.picker",
        row("players", t("ui.player_count"), ((str(count), tonight.with_players(count)) for count in game.players)),
        h("details.fold", h("summary", t("ui.variants"), chosen), settings, open=bool(tonight.changed) and not folded),
    )


def game_switch(visit: Visit, game: str, **params: object) -> Markup:
    """To this page of each other game."""
    urls = {other: visit.url(visit.path, game=other, **params) for other in GAMES if other != game}
    return join(
        h("a.other-game", icon(GAMES[other].icon), visit.t(f"{other}.short_title"), href=url)
        for other, url in urls.items()
    )


def notebook_link(visit: Visit, game: str, cls: str = "") -> Markup | None:
    """For a wide screen, where there is a server. Its target makes the browser load Streamlit's own page."""
    url = visit.url("notebook", game=game, tonight=visit.tonight_for(game))
    link = h("a.to-notebook.needs-server", visit.t("notebook_frame.title"), href=url, target="_self", cls=cls)
    return None if visit.static else link


def game_header(visit: Visit, game: str, title: str) -> Markup:
    """The game's banner, and tonight's settings."""
    heading = h("h1", h("small", visit.t(f"{game}.title")), " ", title)
    banner = h("div.banner", heading, notebook_link(visit, game, "other-game"), game_switch(visit, game))
    return h("header.game-header", banner, tonight_banner(visit, game))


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
            icon(GAMES[game].icon),
            h("b", t(f"{game}.title")),
            h("span", GAMES[game].narrator(t).say("pitch")),
            href=visit.url(visit.path, game=game, players=visit.params.get("players")),
            data_game=game,
        )
        for game in GAMES
    )
    unknown = notice(t("ui.unknown.game")) if visit.params.get("game") else None
    body = h("div.narrow", unknown, h("h1", title), h("div.game-boxes", boxes))
    return Page(title, body, {"game": visit.params.get("game")}, t("ui.description"))


def asked_players(visit: Visit, game: str) -> int | None:
    """The `players` parameter, if the game can be played by that many."""
    return {str(count): count for count in GAMES[game].rules.players}.get(visit.params.get("players", "").strip())


def asked_tonight(visit: Visit, game: str) -> Tonight:
    """Tonight's choices, with `players` in place of their count."""
    tonight = visit.tonight_for(game) or Tonight.usual(GAMES[game].rules).with_answers(visit.box_for(game).answers)
    return tonight.with_players(asked_players(visit, game) or tonight.players)


def players_fault(visit: Visit, game: str, key: str, **values: object) -> str | None:
    if "players" not in visit.params or asked_players(visit, game):
        return None
    counts = GAMES[game].rules.players
    return visit.t(key, game=visit.t(f"{game}.short_title"), least=counts[0], most=counts[-1], **values)
