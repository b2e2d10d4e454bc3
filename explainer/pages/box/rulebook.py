"""A question for each setting that an owner can look up in the rulebook. The answers are part of `tonight`."""

from dataclasses import dataclass, replace
from typing import Any

from markupsafe import Markup

from explainer.catalog import GAMES, parse_tonight
from explainer.engine import Fact, Setting
from explainer.engine.tonight import Tonight, for_game, lookups, spelled
from explainer.pages.choosing import choice_chip
from explainer.pages.resuming import places_of
from explainer.widgets.html import h, icon
from explainer.widgets.page import Visit
from explainer.widgets.rule_links import rule_link

ANSWERED = "answered"  # in the link of an answer, so that only the owner's own tap changes what they answered before


@dataclass(frozen=True, slots=True)
class Answered:
    visit: Visit  # at the table that has the answers
    remember: dict[str, Any]


def with_answers(visit: Visit, game: str) -> Answered:
    """The answers are kept in the host's table, which a friend's invitation doesn't write over."""
    places = places_of(visit)
    host, table = places.games[game].host, visit.tonight_for(game)
    if table and ANSWERED in visit.params:
        return Answered(visit, places.changed(game, host=replace(host, table=str(table))).stored_over(places))
    kept = for_game(game, parse_tonight(host.table))
    if (table and table.answers) or not (kept and kept.answers):
        return Answered(visit, {})
    return Answered(replace(visit, tonight=kept), {})


def _question(visit: Visit, table: Tonight, setting: Setting) -> Markup:
    t, name, words = visit.t, setting.name, GAMES[table.game].narrator(visit.t)
    answer = dict(table.answers).get(name)

    def label(of: str, value: Fact) -> str:
        return words.say(f"setting.{of}.{spelled(value)}")

    def url(value: Fact | None) -> str:
        return visit.url("box", game=table.game, tonight=table.with_answer(name, value), **{ANSWERED: name})

    chips = (
        choice_chip(
            f"{name} {place}",
            [label(name, value), h("small", t("rulebook.ours")) if answer is None and not place else None],
            url(value),
            value == answer,
        )
        for place, value in enumerate(setting.values)
    )
    remark = None
    if answer is not None and setting.needs and not setting.applies(table.settings):
        remark = t("rulebook.waiting", variant=label(*setting.needs))
    elif answer is not None and answer != table.settings[name]:
        remark = t("rulebook.overruled", played=label(name, table.settings[name]))
    assert setting.lookup
    clear = h("a.rule-link", t("rulebook.clear"), href=url(None), data_choice=f"{name} none", data_replace=True)
    return h(
        "li",
        h("h3", words.say(f"rulebook.{name}.ask"), id=f"ask-{name}"),
        h("p.where", icon("joker-ask"), h("span", words.say(f"rulebook.{name}.where"))),
        h("div.chips", chips, role="group", aria_labelledby=f"ask-{name}"),
        h("p.where", remark) if remark else None,
        h("footer", rule_link(visit, table.rules, setting.lookup.rules[0]), None if answer is None else clear),
        cls=None if answer is None else "settled",
    )


def rulebook_section(visit: Visit, game: str) -> Markup | None:
    """None for a game with nothing to look up. Questions about a variant come last."""
    t, table = visit.t, visit.tonight_for(game) or Tonight.usual(GAMES[game].rules)
    if not (asked := sorted(lookups(table.rules), key=lambda setting: bool(setting.needs))):
        return None
    progress = h("p", t("rulebook.progress", n=len(table.answers), total=len(asked)), role="status")
    return h(
        "section.lookups",
        h("header", h("h2", t("rulebook.title")), progress),
        h("p", t("rulebook.help")),
        h("ol", (_question(visit, table, setting) for setting in asked)),
        id="rulebook",
    )
