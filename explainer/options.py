"""What the person who runs the site can set, through flags of `explainer` or the environment."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import urlsplit

from explainer.text.folders import ROOT

BOX = "EXPLAINER_BOX"
PUBLIC_URL = "EXPLAINER_PUBLIC_URL"
REPOSITORY = "EXPLAINER_REPOSITORY"
OWNER_AND_NAME = r"[\w-]+/[\w.-]+?"
CLONED_FROM = re.compile(
    rf'^\[remote "origin"\][^[]*?\burl = \S*[/@]github\.com[:/]({OWNER_AND_NAME})(\.git)?/?$', re.M
)
CLOUD_FRAME = "/~/+/"  # Streamlit Community Cloud shows an app in a frame under this path, as cloud.js knows too


class SetupError(ValueError):
    """The site can't be served or exported as it is set up. The message is one line for whoever runs it."""


def site_address(text: str) -> str:
    """The text, if links can start with it. Raises SetupError."""
    with suppress(ValueError):
        parts = urlsplit(text)
        if parts.scheme in ("http", "https") and parts.hostname and not parts.query and not parts.fragment:
            return text
    raise SetupError(f"{text!r} is not a site's address: give one like https://example.org/games/")


def site_root(page_url: str, path: str) -> str:
    """From the address of the page at `path`, the address at which others reach the site."""
    return (page_url.rstrip("/").removesuffix(f"/{path}") + "/").replace(CLOUD_FRAME, "/")


def repository() -> str:
    """This project's `owner/name` on GitHub, from the environment or a clone's origin. Empty if it is not known."""
    if re.fullmatch(OWNER_AND_NAME, named := os.environ.get(REPOSITORY, "")):
        return named
    with suppress(OSError):
        if found := CLONED_FROM.search((ROOT / ".git" / "config").read_text(encoding="utf-8", errors="replace")):
            return found[1]
    return ""


@dataclass(frozen=True, slots=True)
class Options:
    box: str = ""  # the path of a box file
    public_url: str = ""  # what shared links start with, ending in a slash

    @classmethod
    def read(cls, box: str | None = None, public_url: str | None = None) -> "Options":
        """A flag that is given outranks its environment variable."""
        address = (os.environ.get(PUBLIC_URL, "") if public_url is None else public_url).strip()
        return cls(os.environ.get(BOX, "") if box is None else box, address.rstrip("/") + "/" if address else "")
