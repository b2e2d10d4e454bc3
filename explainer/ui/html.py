"""HTML from Python. Every string is escaped unless it is already Markup, so users' text stays text."""

import re
from collections.abc import Iterable
from functools import lru_cache

from markupsafe import Markup, escape

from explainer.ui.art import art_source

Child = str | int | None | Iterable["Child"]
VOID = frozenset({"img", "input", "meta", "link", "br", "base"})
UNSAFE = re.compile("[&<>'\"\r]")  # most text has none of these, and looking is quicker than escaping


def _flat(children: Iterable[Child], parts: list[str]) -> None:
    for child in children:
        if type(child) is Markup:
            parts.append(child)
        elif child is None or child is False:
            continue
        elif isinstance(child, (str, int)):
            parts.append(escape(child) if UNSAFE.search(text := str(child)) else text)
        else:
            _flat(child, parts)


def join(*children: Child) -> Markup:
    parts: list[str] = []
    _flat(children, parts)
    return Markup("".join(parts))


def _attribute(value: object) -> str:
    """HTML turns CR LF into LF, unless the CR is written as a character reference."""
    text = str(value)
    return str(escape(value)).replace("\r", "&#13;") if UNSAFE.search(text) else text


@lru_cache(maxsize=2048)
def _opening(selector: str, more: str) -> tuple[str, str]:
    """The tag's name, and its start tag as far as the classes."""
    tag, *classes = selector.split(".")
    if more:
        classes.append(more)
    return tag, f'<{tag} class="{escape(" ".join(classes))}"' if classes else f"<{tag}"


def h(selector: str, *children: Child, cls: object = None, **attributes: object) -> Markup:
    """`h("a.card.wide", "text", href=url, aria_label=name)`. `cls` adds classes; None and False are left out."""
    tag, start = _opening(selector, str(cls) if cls else "")
    for name, value in attributes.items():
        if value is not None and value is not False:
            name = name.rstrip("_").replace("_", "-")
            start += f" {name}" if value is True else f' {name}="{_attribute(value)}"'
    parts = [start, ">"]
    if tag not in VOID:
        _flat(children, parts)
        parts.append(f"</{tag}>")
    return Markup("".join(parts))


def classes(**flags: object) -> str:
    """`classes(held=True, face_down=False)` is "held"."""
    return " ".join(name.replace("_", "-") for name, on in flags.items() if on)


def aria(flag: object) -> str:
    return "true" if flag else "false"


@lru_cache(maxsize=512)
def _icon(source: str) -> Markup:
    return h("img.icon", src=source, alt="")


def icon(name: str) -> Markup:
    """Decoration from art/icons. The words beside it carry the meaning."""
    return _icon(art_source(f"art/icons/{name}.svg"))
