"""HTML from Python. Every string is escaped unless it is already Markup, so users' text stays text."""

from collections.abc import Iterable

from markupsafe import Markup, escape

from explainer.widgets.art import art_source

Child = str | int | None | Iterable["Child"]
VOID = frozenset({"img", "input", "meta", "link", "br", "base"})


def _flat(child: Child, parts: list[str]) -> None:
    if child is None or child is False:
        return
    if isinstance(child, str | int):
        parts.append(escape(child))
    else:
        for part in child:
            _flat(part, parts)


def join(*children: Child) -> Markup:
    parts: list[str] = []
    _flat(children, parts)
    return Markup("".join(parts))


def _attribute(value: object) -> str:
    """HTML turns CR LF into LF, unless the CR is written as a character reference."""
    return str(escape(value)).replace("\r", "&#13;")


def h(selector: str, *children: Child, **attributes: object) -> Markup:
    """`h("a.card.wide", "text", href=url, aria_label=name)`. `cls` adds classes; None and False are left out."""
    tag, *classes = selector.split(".")
    if more := attributes.pop("cls", None):
        classes.append(str(more))
    parts = [f'<{tag} class="{escape(" ".join(classes))}"' if classes else f"<{tag}"]
    for name, value in attributes.items():
        if value is not None and value is not False:
            name = name.rstrip("_").replace("_", "-")
            parts.append(f" {name}" if value is True else f' {name}="{_attribute(value)}"')
    parts.append(">")
    if tag not in VOID:
        _flat(children, parts)
        parts.append(f"</{tag}>")
    return Markup("".join(parts))


def classes(**flags: object) -> str:
    """`classes(held=True, face_down=False)` is "held"."""
    return " ".join(name.replace("_", "-") for name, on in flags.items() if on)


def aria(flag: object) -> str:
    return "true" if flag else "false"


def icon(name: str) -> Markup:
    """Decoration from art/icons. The words beside it carry the meaning."""
    return h("img.icon", src=art_source(f"art/icons/{name}.svg"), alt="")
