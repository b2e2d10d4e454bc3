"""What surrounds every page: the header, the footer, and the words that the browser's script may need."""

from markupsafe import Markup

from explainer.catalog import own_pages
from explainer.ui.html import h, icon
from explainer.ui.notices import notice
from explainer.ui.page import Page, Visit
from explainer.ui.sharing import is_local

LOST = "lost"  # the screen of `lost_page`
KEEPING_PATHS = ("score", "table")  # opening one of these downloads the offline copy


def _header(visit: Visit, page: Page) -> Markup:
    t = visit.t
    links = (
        h(
            "a",
            t(f"ui.nav.{path}"),
            href=visit.url(path, game=None if path in own_pages() else page.game),
            aria_current="page" if path == {"flow": "rules"}.get(visit.path, visit.path) else None,
        )
        for path in ("learn", "rules", "practice", *own_pages(), "host")
    )
    to_search = {
        "href": visit.url("search", game=page.game),
        "aria_current": "page" if visit.path == "search" else None,
    }
    search = h("a", icon("joker-ask"), aria_label=t("ui.search"), title=t("ui.search"), **to_search)
    home = h("a.brand", icon("game"), h("span", t("ui.site")), href=visit.url(""), aria_label=t("ui.site"))
    language = h(
        "a.language",
        t.other("ui.language"),
        href=visit.url(visit.path if page.screen != LOST else "", **{**page.params, "lang": t.other.lang}),
        lang=t.other.lang,
        data_lang=t.other.lang,
        data_replace=True,
    )
    return h("header.top", home, h("nav", links, search, aria_label=t("ui.nav.label")), language)


def _footer(visit: Visit) -> Markup:
    t = visit.t
    keep = h("a.rule-link", t("offline.title"), href=visit.url("offline")) if visit.routes else None
    return h("footer.credits", h("div", keep), h("p", t("ui.unofficial")), h("p", t("ui.credits")))


def framed(visit: Visit, page: Page, warnings: list[str]) -> Markup:
    t = visit.t
    return h(
        "div.frame",
        _header(visit, page),
        h("main", [notice(warning) for warning in warnings], page.body),
        None if visit.path else _footer(visit),
        data_game=page.game or None,
        data_page=visit.path or "home",
        data_keeps=visit.path in KEEPING_PATHS and visit.routes,
        data_document=bool(page.document),
        data_unanswered=t("ui.unanswered.plain"),
        data_taps_kept=t("ui.unanswered.kept"),
        data_taps_in_tab=t("ui.unanswered.in_tab"),
        data_unsaved=t("offline.browser.unsaved"),
        data_too_large=t("offline.browser.too_large"),
        data_copied=t("ui.copied"),
        data_copy_failed=t("ui.copy_failed"),
        data_outside=t("ui.outside"),
        data_local=t("ui.local_link") if is_local(visit.site) else None,
    )


def lost_page(visit: Visit, cause: str) -> Page:
    """`cause` is "page" for an unknown address, or "fault"."""
    t = visit.t
    title = t(f"ui.lost.{cause}")
    home = h("a.button", t("ui.lost.home"), href=visit.url(""))
    body = h("div.narrow.lost", icon("forger"), h("h1", title), h("p", t(f"ui.lost.{cause}_help")), home)
    params = {name: value for name, value in visit.params.items() if name != "lang"}
    return Page(title, body, params, t("ui.description"), screen=LOST)
