"""The ways that an address leaves a page: the share button and the QR code."""

from functools import lru_cache
from ipaddress import ip_address
from urllib.parse import urlsplit

import segno
from markupsafe import Markup

from explainer.ui.html import h
from explainer.ui.page import Visit


def is_local(site: str) -> bool:
    """Does this address lead to the reader's own device, whoever reads it?"""
    host = urlsplit(site).hostname or ""
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def is_private(site: str) -> bool:
    """Does this address open only from inside one network, such as a home's Wi-Fi?"""
    host = urlsplit(site).hostname or ""
    try:
        return not ip_address(host).is_global
    except ValueError:
        return bool(host) and ("." not in host or host.endswith((".local", ".lan", ".internal", ".home.arpa")))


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
    """A PNG, since a forced dark mode recolours SVG. Raises segno.DataOverflowError if the address is too long."""
    picture = segno.make(address, error="l", micro=False).png_data_uri(scale=8)
    return h("div.qr", h("img", src=picture, alt=label))
