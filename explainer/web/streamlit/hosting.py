"""How this process is hosted: its settings, and the site's address."""

from functools import cache

import streamlit as st

from explainer.checks.startup import load_files
from explainer.web.options import Options, site_address
from explainer.web.streamlit.private.paths import site_root


class Hosting:
    """Set once for the process, as Streamlit runs one app in each."""

    routes = False  # without our routes, the component has to bring everything
    options: Options | None = None  # the plain script has none handed to it


@cache
def use_environment() -> Options:
    """`streamlit run` takes no flags of ours, so the settings come from the environment. Raises SetupError."""
    options = Options.read()
    load_files(options.box)
    if options.public_url:
        site_address(options.public_url)
    return options


def current_options() -> Options:
    """Raises SetupError."""
    return Hosting.options or use_environment()


def shared_root(path: str) -> str:
    """What a link to share starts with, for a visitor on the page at `path`. It ends in a slash."""
    return current_options().public_url or site_root(st.context.url or "", path)
