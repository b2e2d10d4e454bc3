"""The pictures of a game that several pages show: its box, and its table once that is laid."""

from typing import Any

from markupsafe import Markup

from explainer.catalog import GAMES
from explainer.teaching.host_kit import HostKit
from explainer.text.narration import Narrator
from explainer.ui.html import h


def cover(words: Narrator) -> Markup:
    """The picture on a game's box."""
    return h("div.cover", GAMES[words.game].cover(words), aria_hidden="true")


def laid_table(words: Narrator, kit: HostKit[Any]) -> Markup:
    """One picture to a screen reader: the steps beside it say the same."""
    pieces = GAMES[words.game].laid_table(words, kit)
    return h("div.table.felt.laid", pieces, data_game=words.game, role="img", aria_label=words.t("ui.table"))
