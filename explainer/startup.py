"""What must hold before the site is served, so that a bad file is one line at the start and not a broken page."""

import sys
from functools import cache

from explainer.authoring.checks.encodings import encoding_notices
from explainer.catalog import GAMES, use_box
from explainer.engine.faults import FaultError
from explainer.options import Options, SetupError, site_address
from explainer.teaching.rules_text import rule_sections
from explainer.text.faults import said
from explainer.text.folders import CONTENT
from explainer.text.strings import LANGUAGES, Words, all_strings, file_of
from explainer.text.terminal import terminal_language


def _load_content() -> None:
    """A broken lesson is not among these faults: it is logged and left out, and the others still open."""
    for lang in LANGUAGES:
        for key in sorted(all_strings(Words(lang).other.lang).keys() - all_strings(lang).keys()):
            raise FaultError("untranslated", {"name": key}, file_of(key, lang))
        for game in GAMES.values():
            written = rule_sections(game.rules, lang)
            for name in ("title", "summary", *game.rules.rulebook.ids):
                if name not in written:
                    raise FaultError("untranslated", {"name": f"{{#{name}}}"}, CONTENT / lang / game.id / "rules.md")


def load_files(box: str) -> None:
    """Reads the content, and the box file if there is one. Raises SetupError, which names the file."""
    t = Words(terminal_language())
    try:
        _load_content()
        if box:
            use_box(box)
    except FaultError as fault:
        raise SetupError(said(t, fault)) from fault
    for notice in encoding_notices([box] if box else [], t):
        print(notice, file=sys.stderr)


class Serving:
    """Set once for the process, as Streamlit runs one app in each."""

    options: Options | None = None  # handed over by the `st.App`; the plain script has none

    @classmethod
    def has_routes(cls) -> bool:
        return cls.options is not None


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
    return Serving.options or use_environment()
