"""The invitation: tonight's choices, the message for the group chat, its link and its QR code."""

from dataclasses import replace
from functools import partial

from markupsafe import Markup

from explainer.catalog import GAMES
from explainer.engine.tonight import Tonight
from explainer.site.common.choosing import choice_chip, choice_row, game_switch, tonight_picker, tonight_words
from explainer.site.common.game_pictures import cover
from explainer.site.common.invitations import invitation_url
from explainer.site.host.stages import stage_number
from explainer.site.host.stored_choices import BOTH
from explainer.teaching.lessons.library import minutes, path_for
from explainer.text.strings import LANGUAGES, Words
from explainer.ui.html import h, icon
from explainer.ui.notices import notice
from explainer.ui.page import Visit
from explainer.ui.sharing import is_local, is_private, qr_code, share_button


def message(guest: Visit, tonight: Tonight) -> list[str]:
    t, length = guest.t, minutes(path_for(GAMES[tonight.game], tonight))
    return [
        t("host.message.invite", game=t(f"{tonight.game}.title"), minutes=length),
        t("host.message.table", choices=" · ".join(tonight_words(guest, tonight))),
    ]


def _lid(visit: Visit, game: str) -> Markup:
    t, switch = visit.t, game_switch(visit, game, guests=visit.params.get("guests"))
    title = h("h1", h("small", t(f"{game}.title")), " ", stage_number("invite"), t("host.title"))
    return h("header.felt", cover(GAMES[game].narrator(t)), h("div", title, switch), data_game=game)


def _reach_warning(visit: Visit) -> Markup | None:
    t = visit.t
    if is_local(visit.site):
        return notice(h("b", t("host.local")), " ", t("host.local_help"))
    if is_private(visit.site):
        return notice(h("b", t("host.private")), " ", h("a", t("host.private_help"), href=visit.url("hosting")))
    return None


def _choices(visit: Visit, guest: Visit, tonight: Tonight) -> Markup:
    t = visit.t

    def url(changed: Tonight, guests: str | None = visit.params.get("guests")) -> str:
        return visit.url("host", game=changed.game, tonight=changed, guests=guests)

    chosen = BOTH if visit.params.get("guests") == BOTH else guest.t.lang
    languages = [
        choice_chip(f"guests {lang}", Words(lang)("ui.language"), url(tonight, lang), lang == chosen, lang)
        for lang in LANGUAGES
    ]
    languages.append(choice_chip(f"guests {BOTH}", t("host.both"), url(tonight, BOTH), chosen == BOTH))
    return h("div.choices", choice_row(t("host.guests"), languages), tonight_picker(visit, tonight, url))


def invitation(visit: Visit, guest: Visit, tonight: Tonight) -> Markup:
    """`guest` is the visit in the guests' language."""
    t, both = visit.t, visit.params.get("guests") == BOTH
    url = invitation_url(guest, tonight, any_language=both)
    languages = sorted(LANGUAGES, key=lambda lang: lang != t.lang) if both else [guest.t.lang]
    messages = {lang: message(replace(guest, t=Words(lang)), tonight) for lang in languages}
    link, text = visit.absolute(url), "\n\n".join("\n".join(lines) for lines in messages.values())
    parts = (h("div", [h("p", line) for line in lines], lang=lang) for lang, lines in messages.items())
    letter = h("div.letter", parts, h("p.address", link, translate="no"), lang=guest.t.lang)
    copy_link = partial(h, "button.button.quiet", type="button", data_copy=link, id="copy-link")
    preview = h("a.rule-link", icon("learn"), t("host.preview"), href=url, target="_blank")
    if is_local(visit.site):
        send = h(
            "div.send", h("a.button", t("host.get_link"), href=visit.url("hosting")), copy_link(t("host.copy_anyway"))
        )
        stub = h("div", preview)
    else:
        send = h(
            "div.send",
            h("button.button", t("host.copy_message"), type="button", data_copy=f"{text}\n{link}", id="copy-message"),
            copy_link(t("host.copy_link")),
            share_button(visit, url, guest.t(f"{tonight.game}.title"), text=text),
        )
        scan = h("div", h("h2", t("host.scan")), h("p.aside", t("host.scan_help")), preview)
        stub = h("div.stub", qr_code(link, t("host.qr")), scan)
    return h(
        "section.invitation",
        h("div.envelope", _lid(visit, tonight.game), letter, _reach_warning(visit)),
        h("div.sending", _choices(visit, guest, tonight), send),
        stub,
    )
