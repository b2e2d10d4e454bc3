"""The `st.App`: our routes in front of Streamlit's, and the script that it runs."""

from collections.abc import Collection
from typing import Any

import streamlit as st
from starlette.middleware import Middleware
from starlette.routing import Match, Mount
from starlette.types import ASGIApp, Scope

from explainer.text.folders import STREAMLIT_SCRIPT
from explainer.web.answering import get_ready
from explainer.web.compression import CompressFiles
from explainer.web.offline.serving import ServedCopy
from explainer.web.options import Options
from explainer.web.routes import site_router
from explainer.web.streamlit import script
from explainer.web.streamlit.hosting import Hosting
from explainer.web.streamlit.private.paths import STREAMLITS_OWN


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
    Hosting.routes, Hosting.options = True, options
    get_ready()
    ours = MountExcept(
        f"/{base_path.strip('/')}",
        site_router(options.public_url, ServedCopy(options)),
        {*STREAMLITS_OWN, *script.ORDINARY_PAGES},
    )
    return {"script_path": STREAMLIT_SCRIPT, "routes": [ours], "middleware": [Middleware(CompressFiles)]}


def create_app(options: Options) -> st.App:
    return st.App(**prepare(options))
