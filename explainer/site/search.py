"""/search: `q` finds rules as it is typed. Without one, the page is the common questions and the glossary."""

import re
from dataclasses import replace
from difflib import SequenceMatcher
from functools import cache

from markupsafe import Markup

from explainer.catalog import GAMES
from explainer.site.common.choosing import choice_chip, chosen_game, tonight_banner
from explainer.site.rules import rule_card
from explainer.teaching.search import glossary
from explainer.teaching.search.index import MAX_QUERY, Hit, QueryTooLongError, RuleIndex
from explainer.ui.html import Child, h, icon
from explainer.ui.notices import notice
from explainer.ui.page import Page, Visit
from explainer.ui.rule_links import rule_link

BOTH = "both"  # as `game`: search both games even though tonight's is known
MAX_ECHOED = 500  # characters of a query that is too long, so that the address stays short enough to open
SAME_QUESTION = 0.6  # how alike a query and a common question must be, from 0 to 1


@cache
def rule_index() -> RuleIndex:
    return RuleIndex(GAMES)


def _query(visit: Visit) -> str:
    typed = [op[1] for op in visit.ops if op[0] == "q" and len(op) == 2]
    return typed[-1] if typed else visit.params.get("q", "")


def _question(visit: Visit, game: str, entry: glossary.Entry) -> tuple[str, str]:
    """Answered for tonight's settings, if there are any."""
    say = GAMES[game].narrator(visit.t, tonight=visit.tonight).say
    return say(f"{entry.key}.question"), say(f"{entry.key}.answer")


def _answers(visit: Visit, game: str, entry: glossary.Entry, query: str) -> bool:
    """A "Yes" or a "No" answers only its own question, in either language."""
    said = {t: _question(replace(visit, t=t), game, entry) for t in (visit.t, visit.t.other)}
    first_words = {(t, re.split(r"\W", answer)[0]) for t, (_, answer) in said.items()}
    yes_or_no = any(word in (t("ui.yesno.true"), t("ui.yesno.false")) for t, word in first_words)
    alike = (SequenceMatcher(None, query.casefold(), question.casefold()).ratio() for question, _ in said.values())
    return not yes_or_no or max(alike) >= SAME_QUESTION


def _unplayed(visit: Visit, hit: Hit) -> bool:
    tonight = visit.tonight_for(hit.game)
    return bool(tonight and hit.rule in tonight.dropped)


def _game_name(visit: Visit, game: str) -> Child:
    return icon(GAMES[game].icon), visit.t(f"{game}.short_title")


def _hit(visit: Visit, hit: Hit, query: str) -> Markup:
    t = visit.t
    common = glossary.questions(hit.game, visit.tonight_for(hit.game))
    own = (entry for entry in common if entry.rule == hit.rule and _answers(visit, hit.game, entry, query))
    alike = (_question(visit, hit.game, entry) for entry in own)
    answers = [h("div.short-answer", h("p", question), h("p", answer)) for question, answer in alike]
    card = rule_card(
        visit, hit.game, hit.rule, (t.lang, t.other.lang), id_prefix=f"{hit.game}."
    )  # two games may have the same rule id
    return h("li", h("p.from", _game_name(visit, hit.game), cls=f"from-{hit.game}"), answers, card)


def _common(visit: Visit, game: str) -> Markup:
    folds = []
    for entry in glossary.questions(game, visit.tonight_for(game)):
        question, answer = _question(visit, game, entry)
        folds.append(
            h("details.fold", h("summary", question), h("p", answer), rule_link(visit, GAMES[game].rules, entry.rule))
        )
    return h("section.common", h("h3", _game_name(visit, game)), folds, id=f"common-{game}")


def _glossary(visit: Visit, game: str) -> Markup:
    words, other = (GAMES[game].narrator(t, tonight=visit.tonight) for t in (visit.t, visit.t.other))
    rows = (
        h(
            "li",
            h(
                "a",
                h("b", words.say(f"{term.key}.word")),
                " ",
                h("b", other.say(f"{term.key}.word"), lang=other.t.lang),
                " ",
                h("small", words.say(f"{term.key}.meaning")),
                href=visit.rule_url(game, term.rule),
            ),
        )
        for term in glossary.terms(game, visit.tonight_for(game))
    )
    return h("section.glossary", h("h3", _game_name(visit, game)), h("ul", rows))


def _browse(visit: Visit, game: str | None) -> Markup:
    games = [game] if game else list(GAMES)
    return h(
        "div.columns",
        h("div", h("h2", visit.t("search.common")), [_common(visit, name) for name in games]),
        h("div", h("h2", visit.t("search.glossary")), [_glossary(visit, name) for name in games]),
    )


def _nothing(visit: Visit, game: str | None, query: str) -> Markup:
    t = visit.t
    wider = h("a.button", t("search.elsewhere"), href=visit.url("search", game=BOTH, q=query))
    rules = (
        h("a.button.quiet", t("search.all_rules", game=t(f"{name}.short_title")), href=visit.url("rules", game=name))
        for name in GAMES
        if game in (None, name)
    )
    ways = h("div.row", wider if game and rule_index().search(query) else None, rules)
    return h("div.panel.no-hit", icon("forger"), h("h2", t("search.none")), h("p", t("search.none_help")), ways)


def _form(visit: Visit, game: str | None, query: str) -> Markup:
    t = visit.t
    carried = {"game": game or BOTH, "tonight": visit.tonight, "lang": t.lang}
    field = h(
        "input",
        id="q",
        name="q",
        type="search",
        value=query,
        placeholder=t("search.example"),
        data_edit="q",
        autocomplete="off",
        autocapitalize="none",
        enterkeyhint="search",
    )
    names: dict[str | None, Child] = {None: t("search.both_games")} | {name: _game_name(visit, name) for name in GAMES}
    chips = (
        choice_chip(f"game {name or BOTH}", label, visit.url("search", game=name or BOTH, q=query), name == game)
        for name, label in names.items()
    )
    return h(
        "form",
        h("label.aside", t("search.label"), for_="q"),
        h("div.asking", field, h("button.button", t("search.go"))),
        [h("input", type="hidden", name=name, value=value) for name, value in carried.items() if value],
        h("div.chips", chips, role="group", aria_label=t("search.games")),
        action="search",
        role="search",
        id="search-form",
    )


def _results(visit: Visit, game: str | None, query: str) -> tuple[Child, str]:
    """What to show, and what to announce."""
    t = visit.t
    try:
        hits = rule_index().search(query, game)
    except QueryTooLongError:
        said = t("search.too_long", n=len(query), limit=MAX_QUERY)
        return notice(said, alert=True), ""
    if hits:
        hits[1:] = sorted(hits[1:], key=lambda hit: _unplayed(visit, hit))  # the best may be what was asked about
        said = t("search.found", n=len(hits))
        return (h("h2.sr-only", said), h("ol.hits", [_hit(visit, hit, query) for hit in hits])), said
    if query.strip():
        return (_nothing(visit, game, query), _browse(visit, game)), t("search.none")
    return _browse(visit, game), ""


def page(visit: Visit) -> Page:
    t, game, query, asked = visit.t, chosen_game(visit), _query(visit), visit.params.get("game", "")[:20]
    results, announce = _results(visit, game, query)
    body = h(
        "div.searching",
        notice(t("search.unknown_game")) if not game and asked not in ("", BOTH) else None,
        h("h1", t("search.title")),
        _form(visit, game, query[:MAX_ECHOED]),
        h("div", tonight_banner(visit, game) if game else None),
        h("div", results, id="results"),
    )
    return Page(
        t("search.title"),
        body,
        {"game": asked, "q": query[:MAX_ECHOED]},
        t("search.description"),
        game or "",
        announce=announce,
    )
