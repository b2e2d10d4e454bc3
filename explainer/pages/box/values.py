"""The card values on /box: the game's own section, what is remembered of it, and the link that passes it on."""

from dataclasses import replace
from typing import Any

from markupsafe import Markup

from explainer.catalog import GAMES
from explainer.games.module import BoxSection
from explainer.pages.kept_box import KeptBox, kept_box, storing
from explainer.widgets.html import h, join
from explainer.widgets.notices import notice
from explainer.widgets.page import Visit
from explainer.widgets.sharing import is_local, qr_code, share_button

SWITCH = ("switch-box",)


def card_values(visit: Visit, game: str) -> tuple[BoxSection, dict[str, Any]]:
    """The section after this visit's taps, and what the browser is to remember."""
    if not (values := GAMES[game].box_values):
        return BoxSection(Markup(), "", {}), {}
    t, kept = visit.t, kept_box(visit, game)
    if SWITCH in visit.ops and kept.own and kept.other:
        before = replace(visit, box=kept.own, ops=visit.ops[: visit.ops.index(SWITCH)])
        kept = KeptBox(kept.other, values.section(before).packed)
        visit = replace(visit, ops=visit.ops[len(before.ops) :])
    section = values.section(replace(visit, box=kept.in_use))
    if section.packed != kept.in_use:
        kept = KeptBox(section.packed, kept.other if kept.own and kept.other != kept.own else "")
    switch = h("button.button.quiet", t("box.switch"), type="button", data_do=SWITCH[0], data_once=True)
    offer = notice(h("p", t("box.other")), switch) if kept.other and kept.other != section.packed else None
    return replace(section, body=join(offer, section.body)), storing(visit, game, kept)


def sharing(visit: Visit, game: str, packed: str) -> Markup | None:
    """None while there is nothing to pass on."""
    t, tonight = visit.t, visit.tonight_for(game)
    if not packed and not (tonight and (tonight.changed or tonight.answers)):
        return None
    url = visit.url("box", game=game, box=packed, tonight=tonight)
    link, title = visit.absolute(url), t("box.page_title", game=t(f"{game}.short_title"))
    copy = h("button.button", t("box.share.copy"), type="button", data_copy=link, id="copy-box")
    send = h("div", h("p", t("box.share.help")), h("div.row", copy, share_button(visit, url, title)))
    code = None if is_local(visit.site) else qr_code(link, t("box.share.qr"))
    return h("section.box-sharing", h("h2", t("box.share.title")), h("div.stub", code, send), id="box-sharing")
