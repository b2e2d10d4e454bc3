"""The player count and the variants, which the address holds as `tonight`."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import streamlit as st

from explainer.catalog import GAMES
from explainer.engine.tonight import Tonight, spelled
from explainer.notebook import address
from explainer.text.strings import Words


def tonight_picker(t: Words, tonight: Tonight, changes: Callable[[Tonight], address.Changes]) -> None:
    game = GAMES[tonight.game]
    words = game.narrator(t)

    def choose(name: str, title: str, names: Mapping[Any, str], value: object) -> None:
        change = tonight.with_players if name == "players" else partial(tonight.with_setting, name)
        binding = address.bound(f"{game.id}-{name}", value, lambda new: changes(change(new)))
        st.selectbox(title, names, format_func=names.__getitem__, **binding)

    variants = t("notebook_frame.variants", n=len(tonight.changed)) if tonight.changed else t("notebook_frame.basic")
    label = f"{t('ui.players', n=tonight.players)} · {variants}"
    if not (popover := st.popover(label, width="stretch", key="settings", on_change="rerun")).open:
        return
    with popover:
        choose("players", t("ui.player_count"), {n: t("ui.players", n=n) for n in game.rules.players}, tonight.players)
        for setting in game.rules.settings:
            if setting.applies(tonight.settings):
                names = {value: words.say(f"setting.{setting.name}.{spelled(value)}") for value in setting.values}
                choose(setting.name, words.say(f"setting.{setting.name}.title"), names, tonight.settings[setting.name])
