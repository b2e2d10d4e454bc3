"""The line that says whose box is in use, where a browser has both its own and a link's."""

from markupsafe import Markup

from explainer.ui.html import Child, h, icon
from explainer.ui.page import Visit

USE_OWN, USE_LINKS = "use-own-box", "use-links-box"  # ops on any page, each with the game


def box_note(text: str, *ways: Child) -> Markup:
    return h("p.tonight.box-line", icon("game"), h("span", text), ways)


def box_button(label: str, op: str, game: str) -> Markup:
    return h("button", label, type="button", data_do=f"{op} {game}")


def box_line(visit: Visit, game: str) -> Markup | None:
    """None unless there is a choice. The page never sees the button's op."""
    t, box = visit.t, visit.box_for(game)
    if not box.is_choice:
        return None
    if box.from_link:
        return box_note(t("box.in_use.links"), box_button(t("box.use.own"), USE_OWN, game))
    return box_note(t("box.in_use.own"), box_button(t("box.use.links"), USE_LINKS, game))
