"""The player count and the variants, which the address holds as `tonight`."""

from collections.abc import Mapping
from typing import Any

import streamlit as st

from explainer.engine.tonight import Tonight, spelled
from explainer.games.module import AnyModule
from explainer.notebook import address
from explainer.text.strings import Words


def tonight_picker(t: Words, game: AnyModule, also: address.Changes) -> None:
    """A change also makes those in `also`."""
    words, tonight = game.narrator(t), address.tonight() or Tonight.usual(game.rules)

    def choose(name: str, title: str, names: Mapping[Any, str], value: object) -> None:
        def changes(new: Any) -> address.Changes:
            changed = tonight.with_players(new) if name == "players" else tonight.with_setting(name, new)
            chapter = also.get("chapter") if any(p.id == also.get("chapter") for p in changed.phases) else None
            return {**also, "chapter": chapter, "tonight": changed}

        st.selectbox(title, names, format_func=names.__getitem__, **address.bound(f"{game.id}-{name}", value, changes))

    variants = t("notebook_frame.variants", n=len(tonight.changed)) if tonight.changed else t("notebook_frame.basic")
    with st.popover(f"{t('ui.players', n=tonight.players)} · {variants}", width="stretch", key="settings"):
        choose("players", t("ui.player_count"), {n: t("ui.players", n=n) for n in game.rules.players}, tonight.players)
        for setting in game.rules.settings:
            if setting.applies(tonight.settings):
                names = {value: words.say(f"setting.{setting.name}.{spelled(value)}") for value in setting.values}
                choose(setting.name, words.say(f"setting.{setting.name}.title"), names, tonight.settings[setting.name])
