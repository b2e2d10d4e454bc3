"""A question for each setting that an owner can look up in the rulebook."""

from markupsafe import Markup

from explainer.catalog import GAMES
from explainer.engine.settings import Setting
from explainer.engine.tonight import Tonight, lookups, spelled
from explainer.engine.values import Fact
from explainer.site.box.editing import answer_op
from explainer.ui.html import aria, h, icon
from explainer.ui.page import Visit
from explainer.ui.rule_links import rule_link


def _question(visit: Visit, tonight: Tonight, setting: Setting) -> Markup:
    t, name, words = visit.t, setting.name, GAMES[tonight.game].narrator(visit.t)
    answer = dict(tonight.answers).get(name)

    def label(of: str, value: Fact) -> str:
        return words.say(f"setting.{of}.{spelled(value)}")

    def op(value: Fact | None) -> str:
        return " ".join(answer_op(name, value))

    chips = (
        h(
            "button.chip",
            label(name, value),
            h("small", t("rulebook.ours")) if answer is None and not place else None,
            type="button",
            data_do=op(value),
            aria_pressed=aria(value == answer),
        )
        for place, value in enumerate(setting.values)
    )
    remark = None
    if answer is not None and setting.needs and not setting.applies(tonight.settings):
        remark = t("rulebook.waiting", variant=label(*setting.needs))
    elif answer is not None and answer != tonight.settings[name]:
        remark = t("rulebook.overruled", played=label(name, tonight.settings[name]))
    assert setting.lookup
    clear = h("button.rule-link.how-to", t("rulebook.clear"), type="button", data_do=op(None))
    return h(
        "li",
        h("h3", words.say(f"rulebook.{name}.ask"), id=f"ask-{name}"),
        h("p.where.how-to", icon("joker-ask"), h("span", words.say(f"rulebook.{name}.where"))),
        h("div.chips", chips, role="group", aria_labelledby=f"ask-{name}"),
        h("p.where", remark) if remark else None,
        h("footer", rule_link(visit, tonight.rules, setting.lookup.rules[0]), None if answer is None else clear),
        cls=None if answer is None else "settled",
    )


def rulebook_section(visit: Visit, game: str) -> Markup | None:
    """None for a game with nothing to look up. Questions about a variant come last."""
    t, tonight = visit.t, visit.new_game_tonight(GAMES[game].rules)
    if not (asked := sorted(lookups(tonight.rules), key=lambda setting: bool(setting.needs))):
        return None
    progress = h("p", t("rulebook.progress", n=len(tonight.answers), total=len(asked)), role="status")
    return h(
        "section.lookups",
        h("header", h("h2", t("rulebook.title")), progress),
        h("p.how-to", t("rulebook.help")),
        h("ol", (_question(visit, tonight, setting) for setting in asked)),
        id="rulebook",
    )
