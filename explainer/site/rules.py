"""/rules: Korean and English side by side, aligned by rule id. `show` keeps one language."""

from collections.abc import Iterator
from dataclasses import replace

from markupsafe import Markup

from explainer.catalog import GAMES
from explainer.site.common.choosing import (
    choice_chip,
    chosen_game,
    game_chooser,
    game_header,
    tonight_note,
    tonight_words,
)
from explainer.site.learn.lesson_list import lesson_url
from explainer.teaching.lessons.showing import step_for_rule
from explainer.teaching.rules_text import rule_sections, rule_title
from explainer.text.markdown import plain
from explainer.text.strings import LANGUAGES, Words
from explainer.ui.html import Child, classes, h, icon
from explainer.ui.notices import notice
from explainer.ui.page import Page, Visit
from explainer.ui.rule_links import prose
from explainer.ui.sharing import share_button


def pair(visit: Visit, game: str, section: str, shown: tuple[str, ...], heading: str = "h3") -> Markup:
    sides = []
    for lang in shown:
        text = rule_sections(GAMES[game].rules, lang, visit.tonight)[section]
        sides.append(
            h("div.side", h(heading, text.title) if heading else None, prose(visit, game, text.body), lang=lang)
        )
    return h("div.pair", sides)


def _flag(visit: Visit, game: str, rule: str) -> Markup | None:
    """How tonight's settings affect a rule, if at all: the choices that bear on it, or that it doesn't come up."""
    if not (tonight := visit.tonight_for(game)):
        return None
    if rule in tonight.dropped:
        return h("p.tonight.unplayed", visit.t("ui.not_tonight"))
    count, *settings = tonight_words(visit, tonight)
    bearing = [count] if tonight.replaced.get(rule) == f"players.{tonight.players}" else []
    bearing += [words for words, (name, _) in zip(settings, tonight.changed, strict=True) if tonight.bears(name, rule)]
    return tonight_note(visit, " · ".join(bearing)) if bearing else None


def _elsewhere(visit: Visit, game: str, rule: str, shown: tuple[str, ...]) -> Markup | None:
    """A replaced rule as the basic game has it."""
    tonight = visit.tonight_for(game)
    if not tonight or rule not in tonight.replaced:
        return None
    usual = (
        h("div.side", prose(visit, game, rule_sections(tonight.rules, lang)[rule].body), lang=lang) for lang in shown
    )
    return h("details.fold.elsewhere", h("summary", visit.t("ui.other_tables")), h("div.pair", usual))


def _example(visit: Visit, game: str, rule: str) -> Markup | None:
    """The table as the rule's lesson leaves it, and what the engine said of the rule there."""
    module = GAMES[game]
    if rule not in module.pictured or not (found := step_for_rule(module, rule, visit.tonight)):
        return None
    scene = next(scene for scene in found[0].scenes if scene.step.id == found[1])
    words = module.narrator(visit.t, scene.seat, scene.deal.tonight)
    events = (*scene.events, *(scene.goal.events if scene.goal else ()))
    own = [event for event in events if event.rule == rule and event.data.get("seat") in (None, scene.seat)]
    table = module.table.draw(words, module.rules.view(scene.end, scene.seat), zones=module.pictured[rule])
    caption = h("figcaption", h("b", visit.t("ui.example")), [h("span", " ", words.event(event)) for event in own[-2:]])
    return h("figure.example", caption, table)


def rule_card(
    visit: Visit,
    game: str,
    rule: str,
    shown: tuple[str, ...],
    landed: bool = False,
    id_prefix: str = "",
    more: Child = None,
) -> Markup:
    t, rulings = visit.t, GAMES[game].rules.rulebook.rulings
    step, tonight = step_for_rule(GAMES[game], rule, visit.tonight), visit.tonight_for(game)
    mark = h("span.basis.ruling", t("ui.basis.ruling")) if rule in rulings else None
    foot = h(
        "footer",
        h("span.basis.confirmed", t("rulebook.basis")) if tonight and tonight.by_the_book(rule) else mark,
        h("a.rule-link", icon("learn"), t("ui.try_it"), href=lesson_url(visit, *step)) if step else None,
        share_button(visit, visit.rule_url(game, rule), rule_title(GAMES[game].rules, rule, t.lang, visit.tonight)),
    )
    focus = {"data_focus": rule, "data_block": "start"} if landed else {}
    return h(
        "article.rule",
        _flag(visit, game, rule),
        pair(visit, game, rule, shown),
        _example(visit, game, rule),
        more,
        foot,
        id=id_prefix + rule,
        cls=classes(landed=landed),
        **focus,
    )


def _entry(visit: Visit, game: str, rule: str, shown: tuple[str, ...], landed: bool) -> Markup:
    """A rule that doesn't come up tonight is folded away, unless a link leads to it."""
    t, tonight = visit.t, visit.tonight_for(game)
    card = rule_card(visit, game, rule, shown, landed, more=_elsewhere(visit, game, rule, shown))
    if landed or not tonight or rule not in tonight.dropped:
        return card
    title = rule_title(tonight.rules, rule, t.lang)
    return h("details.fold.unplayed", h("summary", h("span", title, " ", h("small", t("ui.not_tonight")))), card)


def _parts(game: str) -> dict[str, list[str]]:
    """Each part of the book, with its rules. Any before the first part have an empty key."""
    rules: list[str] = []
    parts = {"": rules}
    for section in rule_sections(GAMES[game].rules, "en"):
        if section.startswith("part."):
            rules = parts[section] = []
        elif section in GAMES[game].rules.rulebook.ids:
            rules.append(section)
    return parts


def _book(visit: Visit, game: str, shown: tuple[str, ...], landed: str) -> Iterator[Markup]:
    """Each part is folded, unless a link leads to it or to one of its rules. A browser's Find opens folds."""
    parts = _parts(game)
    yield from (_entry(visit, game, rule, shown, rule == landed) for rule in parts.pop(""))
    for part, rules in parts.items():
        titles = (h("span", rule_sections(GAMES[game].rules, lang)[part].title, " ", lang=lang) for lang in shown)
        yield h(
            "details.fold.part",
            h("summary", h("h2", titles), data_focus=part if part == landed else None, data_block="start"),
            (_entry(visit, game, rule, shown, rule == landed) for rule in rules),
            id=part,
            open=landed in (part, *rules),
        )


def page(visit: Visit) -> Page:
    game = chosen_game(visit)
    if not game:
        return game_chooser(visit)
    t, rule = visit.t, visit.params.get("rule", "")
    book = rule_sections(GAMES[game].rules, t.lang, visit.tonight)
    only = visit.params.get("show") if visit.params.get("show") in LANGUAGES else None
    shown = (only,) if only else (t.lang, t.other.lang)
    views: dict[str | None, str] = {None: t("ui.both_languages")}
    views |= {lang: Words(lang)("ui.language") for lang in LANGUAGES}
    switch = (
        choice_chip(
            f"show {show or 'both'}", label, visit.url("rules", game=game, rule=rule, show=show), show == only, show
        )
        for show, label in views.items()
    )
    flow = h("a.chip", icon("flow"), t("ui.tab.flow"), href=visit.url("flow", game=game))
    inner = replace(visit, rule_language=only)
    about = h("div.rule.about", pair(inner, game, "title", shown, ""), h("p.aside", t("ui.basis.help")))
    body = h(
        "div.rules",
        game_header(visit, game, t("ui.tab.rules")),
        notice(t("ui.unknown.rule")) if rule and rule not in book else None,
        h("div.toolbar", h("div.chips", switch, role="group", aria_label=t("ui.rule_languages")), flow),
        h("section.rule.summary", pair(inner, game, "summary", shown, "h2"), id="summary"),
        _book(inner, game, shown, rule),
        h("details.fold.small", h("summary", t("ui.basis.title")), about),
    )
    landed = book[rule] if rule in GAMES[game].rules.rulebook.ids else None
    title = f"{landed.title if landed else t('ui.tab.rules')} · {t(f'{game}.short_title')}"
    return Page(
        title, body, {"game": game, "rule": rule, "show": only}, plain((landed or book["summary"]).body)[:200], game
    )
