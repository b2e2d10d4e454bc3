"""Boxes that call for attention: a notice, and a wide link to another page."""

from markupsafe import Markup

from explainer.ui.html import Child, h, icon


def notice(*children: Child, alert: bool = False) -> Markup:
    return h("div.notice", children, role="alert" if alert else None)


def way(selector: str, mark: str, title: str, help_text: str, **attributes: object) -> Markup:
    """A wide link or button with an icon, a title and a line under it. `selector` has the class `way`."""
    return h(selector, icon(mark), h("span", h("b", title), h("small", help_text)), **attributes)
