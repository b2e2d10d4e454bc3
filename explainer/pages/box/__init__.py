"""/box: what the owner reads off their own box, and a link that passes it on."""

from explainer.pages.box.rulebook import rulebook_section, with_answers
from explainer.pages.box.values import card_values, sharing
from explainer.pages.choosing import chosen_game, game_chooser, game_switch
from explainer.widgets.html import h
from explainer.widgets.page import Page, Visit


def page(visit: Visit) -> Page:
    game = chosen_game(visit)
    if not game:
        return game_chooser(visit)
    answered = with_answers(visit, game)
    visit, t = answered.visit, visit.t
    values, remember = card_values(visit, game)
    title = h("h1", h("small", t(f"{game}.title")), " ", t("box.title"))
    body = h(
        "div.own-box",
        h("header.game-header", h("div.banner", title, game_switch(visit, game))),
        h("p", t("box.description")),
        values.body,
        rulebook_section(visit, game),
        sharing(visit, game, values.packed),
        data_awake=True,
    )
    return Page(
        t("box.page_title", game=t(f"{game}.short_title")),
        body,
        {"game": game, **values.params, "tonight": visit.tonight},
        t("box.description"),
        game,
        remember={**answered.remember, **remember},
    )
