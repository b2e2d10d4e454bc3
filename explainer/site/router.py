"""From an address to a whole page, and from a browser's message to its answer. Nothing is kept between them."""

import logging
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from markupsafe import Markup

from explainer.catalog import own_pages, parse_tonight
from explainer.site import box, flow, guide, home, host, hosting, learn, offline, practice, present, rules, search
from explainer.site import print as printable
from explainer.site.common.box_choice import noting_tonight, with_boxes
from explainer.site.common.chrome import framed, lost_page
from explainer.site.common.invitations import invited_to
from explainer.site.common.link_warnings import known_language, link_warnings
from explainer.site.common.stored_tonight import with_stored_tonight
from explainer.site.migrations import with_migrations
from explainer.state.links import is_cut_short, link_params, link_path
from explainer.text.strings import LANGUAGES, Words
from explainer.ui.art import art_inlined
from explainer.ui.page import Op, Page, Visit

PAGES: dict[str, Callable[[Visit], Page]] = {
    "": home.page,
    "learn": learn.page,
    "rules": rules.page,
    "flow": flow.page,
    "practice": practice.page,
    "host": host.page,
    "box": box.page,
    "table": guide.page,
    "hosting": hosting.page,
    "present": present.page,
    "print": printable.page,
    "search": search.page,
    "offline": offline.page,
}
PATHS = (*PAGES, *own_pages())
MAX_ADDRESS = 8000  # characters
MAX_OPS = 25  # in one message; the browser sends a longer queue in parts
ORIGIN = re.compile(r"https?://([\w.-]+|\[[0-9a-fA-F:]+\])(:\d{1,5})?/([\w.~+%/-]*/)?", re.ASCII)

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class RenderedPage:
    visit: Visit
    page: Page
    html: Markup  # the page inside the site's header and footer
    url: str

    @property
    def title(self) -> str:
        return self.page.title if not self.visit.path else f"{self.page.title} · {self.visit.t('ui.site')}"

    @property
    def screen(self) -> str:
        return f"{self.visit.path}/{self.page.game}/{self.page.screen}"


def visit_to(url: str, languages: str = "", origin: str = "", public_url: str = "", **more: Any) -> Visit:
    """`url` is relative to the site's root. `languages` is the browser's list, as in Accept-Language."""
    path, _, query = url.partition("?")
    params = link_params(query) if len(url) <= MAX_ADDRESS else {"too_long": "1"}
    if is_cut_short(query):
        params["cut_short"] = "1"
    tonight, path = parse_tonight(params.get("tonight", "")), link_path(path.removeprefix("./"))
    if invited := invited_to(path, tonight):
        path, params = "learn", invited | params
    lang = next(filter(None, map(known_language, [params.get("lang", ""), *languages.split(",")])), "en")
    site = public_url or (origin if ORIGIN.fullmatch(origin) else Visit.site)
    return Visit(path, params, Words(lang), site, tonight, **more)


def show(visit: Visit) -> RenderedPage:
    draw = own.draw if (own := own_pages().get(visit.path)) else PAGES.get(visit.path)
    # `box` stays in the address until a tap, by when the browser has sent its memory and stored the values.
    carried = {"box": visit.params["box"]} if "box" in visit.params and not visit.ops else {}
    visit, migrated = with_migrations(visit)
    visit, boxes = with_boxes(visit)
    visit, tonights = with_stored_tonight(visit)
    with art_inlined(not visit.routes):
        page = draw(visit) if draw else lost_page(visit, "page")
        remember = {**migrated, **boxes, **page.remember, **tonights, **noting_tonight(visit)}
        page = replace(page, params={**carried, **page.params}, remember=remember)
        html = framed(visit, page, link_warnings(visit))
    return RenderedPage(visit, page, html, visit.url(visit.path, **page.params))


def show_safely(visit: Visit) -> RenderedPage:
    """A fault of ours is logged, and leaves the visitor their address and a way on."""
    try:
        return show(visit)
    except Exception:
        log.exception("Could not draw /%s", visit.path)
        page = lost_page(visit, "fault")
        return RenderedPage(visit, page, framed(visit, page, []), visit.url(visit.path, **page.params))


def warm_up() -> None:
    """Loads the lessons, rules and search index, so that a crowd at a new replica doesn't load them many times over."""
    for lang in LANGUAGES:
        for url in ("./?", "search?q=wifi"):
            show_safely(visit_to(url, lang))


def _text(value: object) -> str:
    """JSON can hold half of a surrogate pair, which can't be encoded again."""
    return value.encode(errors="replace").decode() if isinstance(value, str) else ""


def is_too_much(ops: object) -> bool:
    """A message holds a few ops, or one file. That bounds its work, so that nobody else waits long for it."""
    listed = ops if isinstance(ops, list) else []
    has_file = any(op[:1] == ["file"] for op in listed if isinstance(op, list))
    return len(listed) > (1 if has_file else MAX_OPS)


def _ops(sent: object) -> tuple[Op, ...]:
    ops = sent if isinstance(sent, list) and not is_too_much(sent) else []
    return tuple(tuple(map(_text, op)) for op in ops if isinstance(op, list) and op)


def answer(message: object, routes: bool = True, public_url: str = "") -> dict[str, Any]:
    """The reply to a message from the browser's script. Whatever is missing or of the wrong type counts as empty."""
    sent: Mapping[str, Any] = message if isinstance(message, Mapping) else {}
    memory = sent["memory"] if isinstance(sent.get("memory"), Mapping) else {}
    url, languages, origin = (_text(sent.get(name)) for name in ("url", "languages", "origin"))
    ops, static = _ops(sent.get("ops")), sent.get("static") is True
    shown = show_safely(
        visit_to(url, languages, origin, public_url, memory=memory, ops=ops, routes=routes, static=static)
    )
    return {"id": _text(sent.get("id"))[:40], **reply_with(shown)}


def reply_with(shown: RenderedPage) -> dict[str, Any]:
    return {
        "html": str(shown.html),
        "url": shown.url,
        "title": shown.title,
        "lang": shown.visit.t.lang,
        "screen": shown.screen,
        "work": shown.page.work,
        "remember": dict(shown.page.remember),
        "announce": shown.page.announce,
    }
