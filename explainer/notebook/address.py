"""The notebook's place is its address, so a reload, a change of language or a shared link opens the same."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any
from urllib.parse import urlencode

import streamlit as st

from explainer.catalog import GAMES, parse_tonight
from explainer.engine.tonight import Tonight, for_game
from explainer.games.module import AnyModule
from explainer.site.common.link_warnings import known_language
from explainer.state.links import link_params
from explainer.text.strings import Words

Changes = Mapping[str, object]  # to the parameters; None takes one out


@lru_cache(maxsize=32)
def _read(given: tuple[tuple[str, str], ...]) -> Mapping[str, str]:
    return link_params(urlencode(given))


def params() -> Mapping[str, str]:
    """Without what a chat app has added to a link."""
    return _read(tuple(st.query_params.to_dict().items()))


def param(name: str) -> str:
    return params().get(name, "")


def go(changes: Changes) -> None:
    """All at once, since each write to the address is an entry in the browser's history."""
    st.query_params.from_dict({name: str(v) for name, v in {**params(), **changes}.items() if v not in (None, "")})


def bound(key: str, value: object, changes: Callable[[Any], Changes]) -> dict[str, Any]:
    """The arguments of a widget that shows `value`, and turns a new one into changes of the address."""
    key = f"{key}-{words().lang}"  # the browser knows an option by its label
    st.session_state[key] = value
    return {"key": key, "on_change": lambda: go(changes(st.session_state[key]))}


def words() -> Words:
    return Words(known_language(param("lang")) or known_language(st.context.locale or "ko") or "en")


def game() -> AnyModule:
    """The one that the address names, or else tonight's, or else the first."""
    named = parse_tonight(param("tonight"))
    return GAMES.get(param("game")) or GAMES[named.game if named else next(iter(GAMES))]


def tonight() -> Tonight | None:
    return for_game(game().id, parse_tonight(param("tonight")))


def site_url(path: str, **more: object) -> str:
    """A page of the site, in the same language and with the same settings."""
    carried = {**more, "tonight": parse_tonight(param("tonight")), "lang": words().lang}
    return f"./{path}?{urlencode({name: value for name, value in carried.items() if value})}"


def faults(t: Words) -> list[str]:
    """What can't be read of the parameters that every page takes."""
    read = {
        "game": param("game") in GAMES,
        "tonight": parse_tonight(param("tonight")),
        "lang": known_language(param("lang")),
    }
    return [t(f"notebook_frame.unknown.{name}") for name, value in read.items() if param(name) and not value]
