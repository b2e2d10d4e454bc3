"""Belratti's pictures, and the lid of its box."""

from markupsafe import Markup

from explainer.text.narration import Narrator
from explainer.ui.art import art_source
from explainer.ui.html import Child, h, icon

COVER_PICTURES = ("sunflower", "sailboat", "violin")


def picture(card: str) -> Markup:
    return h("img", src=art_source(f"art/pictures/{card}.svg"), alt="")


def cover(words: Narrator) -> Child:
    return [h("div.framed", picture(card)) for card in COVER_PICTURES], icon("forger")
