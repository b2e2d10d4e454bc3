"""/box: what the owner reads off their own box, and a link that passes it on."""

from markupsafe import Markup

from explainer.catalog import GAMES
from explainer.site.box.editing import ADOPT, is_editable
from explainer.site.box.rulebook import rulebook_section
from explainer.site.box.sharing import sharing
from explainer.site.common.choosing import chosen_game, game_chooser, game_switch
from explainer.site.common.stored_boxes import StoredBoxes, stored_boxes
from explainer.ui.box_line import USE_LINKS, USE_OWN, box_button, box_note
from explainer.ui.html import h
from explainer.ui.page import Page, Visit


def _whose(visit: Visit, game: str, stored: StoredBoxes) -> Markup | None:
    t = visit.t
    if stored.visiting:
        own = box_button(t("box.use.own" if stored.own else "box.use.blank"), USE_OWN, game)
        return box_note(t("box.in_use.links"), own)
    if stored.link and stored.link != stored.own:
        return box_note(t("box.in_use.own"), box_button(t("box.use.other"), USE_LINKS, game))
    return None


def page(visit: Visit) -> Page:
    game = chosen_game(visit)
    if not game:
        return game_chooser(visit)
    t, stored, values = visit.t, stored_boxes(visit.memory, game), GAMES[game].box_values
    section, box, editable = values.section(visit) if values else None, stored.in_use, is_editable(stored)
    title = h("h1", h("small", t(f"{game}.title")), " ", t("box.title" if editable else "box.links_title"))
    adopt = h("button.button.quiet", t("box.adopt"), type="button", data_do=f"{ADOPT} {game}")
    body = h(
        "div.own-box",
        h("header.game-header", h("div.banner", title, game_switch(visit, game))),
        h("div", _whose(visit, game, stored), h("p", t("box.description")) if editable else adopt),
        h("fieldset", section.body if section else None, rulebook_section(visit, game), disabled=not editable),
        sharing(visit, game, visit.tonight_for(game)) if editable else None,
        data_awake=True,
    )
    # The address holds all that was entered, for a browser that can't store it.
    held = {"box": box.values, "edit": f"{box.author}.{box.edits}" if box.author else None}
    return Page(
        t("box.page_title", game=t(f"{game}.short_title")),
        body,
        {"game": game, **(section.params if section else {}), **held},
        t("box.description"),
        game,
        work="" if stored.visiting else f"box {game}",
    )
