"""The HTML that is served: the page already drawn, its link preview, and the script that carries on from there."""

import json
from collections.abc import Mapping

from markupsafe import Markup

from explainer.client import assets
from explainer.client.requirements import NO_SERVER, OVER_HTTP, STYLES, warning
from explainer.site.router import RenderedPage
from explainer.text.strings import LANGUAGES, Words
from explainer.ui import art
from explainer.ui.html import h, join

PREVIEW_SIZE = (960, 504)
LOCALES = {"ko": "ko_KR", "en": "en_US"}


def _picture(shown: RenderedPage) -> str:
    """The most specific preview that tools/pictures.py has made: the lesson's, the page's, the game's or the site's."""
    game = shown.page.game
    names = (f"{game}-lesson-{shown.page.params.get('lesson')}", f"{game}-{shown.visit.path}", game, "home")
    addresses = [f"art/previews/{name}-{shown.visit.t.lang}.jpg" for name in names]
    return next((address for address in addresses if address in art.art_files()), addresses[-1])


def _preview(shown: RenderedPage) -> Markup:
    visit, page = shown.visit, shown.page
    tags = {
        "og:type": "website",
        "og:site_name": visit.t("ui.site"),
        "og:locale": LOCALES[visit.t.lang],
        "og:title": page.title,
        "og:description": page.description or visit.t("ui.description"),
        "og:url": None if visit.static else visit.absolute(shown.url),  # a file host has no preview at that address
        "og:image": visit.absolute(_picture(shown)),
        "og:image:width": PREVIEW_SIZE[0],
        "og:image:height": PREVIEW_SIZE[1],
    }
    return join(
        h("meta", name="description", content=tags["og:description"]),
        [h("meta", property=name, content=content) for name, content in tags.items() if content],
        h("meta", name="twitter:card", content="summary_large_image"),
    )


def _head(title: str, base: str | None, scripted: bool, preview: Markup | None = None) -> Markup:
    return h(
        "head",
        h("meta", charset="utf-8"),
        h("base", href=base) if base else None,
        h("meta", name="viewport", content="width=device-width, initial-scale=1"),
        h("title", title),
        preview,
        h("link", rel="icon", href="art/icons/game.svg"),
        h("link", rel="stylesheet", href=assets.address("site.css")),
        h("script", src=assets.address("site.js"), defer=True) if scripted else None,
    )


def _html(*children: Markup, **attributes: object) -> str:
    return "<!doctype html>" + str(h("html", children, **attributes, data_assets=assets.version()))


def document(shown: RenderedPage, base: str | None = None) -> str:
    """`base` is the way up to the site's root. Such a page is a plain one with no script."""
    if shown.page.document:
        return shown.page.document(_preview(shown))
    head = _head(shown.title, base, not base, _preview(shown))
    site = h("div", shown.html, id="site", data_screen=shown.screen)
    return _html(head, h("body", warning("browser", STYLES), site), lang=shown.visit.t.lang)


def _empty_body(*more: Markup) -> Markup:
    return h("body", warning("file", OVER_HTTP), warning("browser", NO_SERVER), h("div", id="site"), more)


def exported(shown: RenderedPage, base: str | None, index: Mapping[str, object], address: str | None = None) -> str:
    """A file host ignores the query, so this holds only the preview, and the index of the prerendered pages.

    `address` is the link that it stands for, where its own path says more than a page's name.
    """
    data = h("script", Markup(json.dumps(index).replace("<", "\\u003c")), type="application/json", id="prerendered")
    head = _head(shown.title, base, True, _preview(shown))
    return _html(head, _empty_body(data), lang=shown.visit.t.lang, data_static=True, data_address=address)


def shell(base: str | None, static: bool) -> str:
    """What the service worker gives for any page when the network gives nothing. The offline copy then draws it."""
    head = _head(" · ".join(Words(lang)("ui.site") for lang in LANGUAGES), base, scripted=True)
    return _html(head, _empty_body(), lang="en", data_static=static, data_shell=True)
