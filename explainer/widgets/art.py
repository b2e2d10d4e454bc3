"""The icons, pictures and link previews under art/."""

import re
from functools import cache
from pathlib import Path
from urllib.parse import quote

from markupsafe import Markup

from explainer.text.folders import PACKAGE

ART = PACKAGE / "art"


@cache
def art_files() -> dict[str, Path]:
    """By their addresses."""
    return {path.relative_to(PACKAGE).as_posix(): path for path in ART.glob("*/*.*")}


@cache
def _data_uri(address: str) -> str:
    return "data:image/svg+xml," + quote(art_files()[address].read_text(encoding="utf-8").strip(), safe=" =/:.,-")


def with_art_inlined(html: Markup) -> Markup:
    """For a page that can't fetch from us: a printed sheet, or a host with no custom routes."""
    return Markup(re.sub(r'src="(art/[\w/-]+\.svg)"', lambda found: f'src="{_data_uri(found[1])}"', html))
