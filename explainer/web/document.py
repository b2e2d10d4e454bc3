"""The HTML that is served: the page already drawn, its link preview, and the script that carries on from there."""

from functools import cache

from markupsafe import Markup

from explainer.pages.site import Shown
from explainer.web import assets
from explainer.widgets import art
from explainer.widgets.html import h, join

PREVIEW_SIZE = (960, 504)
LOCALES = {"ko": "ko_KR", "en": "en_US"}


@cache
def _versioned(name: str) -> str:
    return f"{name}?v={assets.fingerprint(assets.stylesheet() + assets.script())}"


def _picture(shown: Shown) -> str:
    """The most particular one that tools/pictures.py has made: the lesson's, the page's, the game's or the site's."""
    game = shown.page.game
    names = (f"{game}-lesson-{shown.page.params.get('lesson')}", f"{game}-{shown.visit.path}", game, "home")
    addresses = [f"art/previews/{name}-{shown.visit.t.lang}.jpg" for name in names]
    return next((address for address in addresses if address in art.art_files()), addresses[-1])


def _preview(shown: Shown) -> Markup:
    visit, page = shown.visit, shown.page
    tags = {
        "og:type": "website",
        "og:site_name": visit.t("ui.site"),
        "og:locale": LOCALES[visit.t.lang],
        "og:title": page.title,
        "og:description": page.description or visit.t("ui.description"),
        "og:url": visit.absolute(shown.url),
        "og:image": visit.absolute(_picture(shown)),
        "og:image:width": PREVIEW_SIZE[0],
        "og:image:height": PREVIEW_SIZE[1],
    }
    return join(
        h("meta", name="description", content=tags["og:description"]),
        [h("meta", property=name, content=content) for name, content in tags.items()],
        h("meta", name="twitter:card", content="summary_large_image"),
    )


def document(shown: Shown, base: str | None = None) -> str:
    """With `base`, the way from an unknown address up to the site's root, it is a plain page with no script."""
    if shown.page.document:
        return shown.page.document(_preview(shown))
    head = join(
        h("meta", charset="utf-8"),
        h("base", href=base) if base else None,
        h("meta", name="viewport", content="width=device-width, initial-scale=1"),
        h("title", shown.title),
        _preview(shown),
        h("link", rel="icon", href="art/icons/game.svg"),
        h("link", rel="stylesheet", href=_versioned("site.css"), data_ours=True),
        None if base else h("script", src=_versioned("site.js"), defer=True),
    )
    site = h("div", shown.html, id="site", data_screen=shown.screen)
    return "<!doctype html>" + str(h("html", h("head", head), h("body", site), lang=shown.visit.t.lang))
