"""The `st.App`: our routes in front of Streamlit's, and the script that it runs."""

import gc
from collections.abc import Collection
from typing import Any

import streamlit as st
from starlette.middleware import Middleware
from starlette.routing import Match, Mount
from starlette.types import ASGIApp, Scope

from explainer.offline.serving import ServedCopy
from explainer.options import Options
from explainer.server import script
from explainer.server.compression import CompressFiles
from explainer.server.notebook_page import WarnOldBrowsers
from explainer.server.routes import site_router
from explainer.site.router import warm_up
from explainer.startup import Serving
from explainer.text.folders import STREAMLIT_SCRIPT

# The first segments of Streamlit's own routes, which it doesn't promise to keep. None of our pages needs them.
STREAMLITS_OWN = frozenset(
    {"_stcore", "media", "component", "static", "app", "auth", "oauth2callback", "favicon.png", "manifest.json"}
)


class MountExcept(Mount):
    """Leaves paths that start with one of these segments to the routes after it."""

    def __init__(self, path: str, app: ASGIApp, segments: Collection[str]) -> None:
        super().__init__(path, app)
        self.segments = segments

    def matches(self, scope: Scope) -> tuple[Match, Scope]:
        first = scope["path"].removeprefix(f"{self.path}/").partition("/")[0]
        return (Match.NONE, {}) if first in self.segments else super().matches(scope)


def prepare(options: Options, base_path: str = "") -> dict[str, Any]:
    """Gets this process ready to serve, and returns the arguments of `st.App`."""
    Serving.options = options
    warm_up()
    gc.freeze()  # what is loaded by now stays, so no collection stalls a crowd to look through it
    ours = MountExcept(
        f"/{base_path.strip('/')}",
        site_router(options.public_url, ServedCopy(options)),
        {*STREAMLITS_OWN, *script.ORDINARY_PAGES},
    )
    middleware = [Middleware(CompressFiles), Middleware(WarnOldBrowsers)]
    return {"script_path": STREAMLIT_SCRIPT, "routes": [ours], "middleware": middleware}


def create_app(options: Options) -> st.App:
    return st.App(**prepare(options))
