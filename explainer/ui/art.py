"""The icons, pictures and link previews under art/."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from urllib.parse import quote

from explainer.text.folders import PACKAGE

ART = PACKAGE / "art"

_inlining = ContextVar("inlining", default=False)


@cache
def art_files() -> dict[str, Path]:
    """By their addresses."""
    return {path.relative_to(PACKAGE).as_posix(): path for path in ART.glob("*/[!.]*.*")}


@cache
def _data_uri(address: str) -> str:
    return "data:image/svg+xml," + quote(art_files()[address].read_text(encoding="utf-8").strip(), safe=" =/:.,-")


@contextmanager
def art_inlined(wanted: bool = True) -> Iterator[None]:
    """What is drawn inside carries its pictures, for a printed sheet or a host that allows no routes."""
    token = _inlining.set(wanted)
    try:
        yield
    finally:
        _inlining.reset(token)


def art_source(address: str) -> str:
    """The `src` of an SVG under art/."""
    return _data_uri(address) if _inlining.get() else address
