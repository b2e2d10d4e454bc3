"""Small pieces that many pages use."""

from collections.abc import Iterable
from functools import lru_cache
from ipaddress import ip_address
from urllib.parse import urlsplit

import segno
from markupsafe import Markup

from explainer.engine import Event
from explainer.narration import Narrator
from explainer.rules_text import rule_title
from explainer.text.markdown import to_html
from explainer.ui.html import Child, h, icon
from explainer.ui.page import Visit

RULE_MARK = "rule:"


@lru_cache(maxsize=2048)
def _rendered(source: str) -> str:
    return str(to_html(source, lambda rule: RULE_MARK + rule))


def prose(visit: Visit, game: str, source: str) -> Markup:
    """Our own Markdown, with its `#rule` links made real."""
    start = Markup('href="{}').format(visit.rule_url(game, "") + "&rule=")
    return Markup(_rendered(source).replace(f'href="{RULE_MARK}', start))


def rule_link(visit: Visit, game: str, rule: str) -> Markup:
    return h("a.rule-link", icon("rules"), rule_title(game, rule, visit.t.lang), href=visit.rule_url(game, rule))


def event_log(visit: Visit, words: Narrator, events: Iterable[Event]) -> Markup:
    """Each line links to its rule."""
    lines = (h("li", h("a", words.event(event), href=visit.rule_url(words.game, event.rule))) for event in events)
    return h("ul.log", lines)


def notice(*children: Child, alert: bool = False) -> Markup:
    return h("div.notice", children, role="alert" if alert else None)


def way(selector: str, mark: str, title: str, help_text: str, **attributes: object) -> Markup:
    """A wide link or button with an icon, a title and a line under it. `selector` has the class `way`."""
    return h(selector, icon(mark), h("span", h("b", title), h("small", help_text)), **attributes)


def is_local(site: str) -> bool:
    """Does this address lead to the reader's own device, whoever reads it?"""
    host = urlsplit(site).hostname or ""
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def share_button(visit: Visit, url: str, title: str, label: str = "", cls: str = "", text: str = "") -> Markup:
    """Opens the phone's share sheet, or copies. Without a label it is an icon."""
    return h(
        "button",
        h("span.share-icon", aria_hidden="true"),
        label,
        type="button",
        cls=cls or ("button quiet" if label else "icon-button"),
        aria_label=None if label else visit.t("ui.share_this", title=title),
        data_share=visit.absolute(url),
        data_title=title,
        data_text=text or None,
    )


@lru_cache(maxsize=128)  # it takes longer than all the rest of a page
def qr_code(address: str, label: str) -> Markup:
    """Raises segno.DataOverflowError if the address is too long for one."""
    drawn = segno.make(address, error="l", micro=False).svg_inline(omitsize=True, light="#fff", svgclass=None)
    return h("div.qr", Markup(drawn), role="img", aria_label=label)
