"""The guide's question, and the keys that answer it."""

from markupsafe import Markup

from explainer.games.frenzy.guide.state import SHOP_NUMBERS, TEN, GuideQuestion, GuideState
from explainer.games.guide import Sitting, tell
from explainer.ui.html import Child, h, icon


def _key(sitting: Sitting, asked: GuideQuestion, choice: int | str) -> Markup:
    tap = asked.tap(choice)
    if isinstance(choice, str):
        return tell("button.kind-key", tap, icon(choice), sitting.words.say(f"face.{choice}"), cls=choice)
    if asked.seat is None:
        return tell("button.seat-key", tap, icon(f"seat{choice}"), sitting.named(choice))
    if asked.about == "tens":
        return tell("button.tens", tap, f"{choice}–{choice + TEN - 1}")
    return tell("button", tap, choice)


def keys(sitting: Sitting, state: GuideState, asked: GuideQuestion) -> Markup:
    about = asked.about
    if about == "order" and state.order:
        about = "then"
    elif about == "number" and state.phase == "buy":
        about = "bought"
    who: Child = None if asked.seat is None else h("b", icon(f"seat{asked.seat}"), sitting.named(asked.seat), ":")
    # A card that is on the table leaves a gap, so that each number keeps its place.
    places = {"number": state.numbers, "shop": SHOP_NUMBERS}.get(about, asked.choices)
    row = [_key(sitting, asked, choice) if choice in asked.choices else h("span") for choice in places]
    across = len(row) if about == "kind" or len(row) == 2 else (len(row) + 1) // 2
    return h(
        "div.turn-ask",
        h("p", who, " ", sitting.words.say(f"guide.ask.{about}"), id="turn-question", aria_live="polite"),
        h("div.turn-keys", row, cls=f"across-{across}"),
        role="group",
        aria_labelledby="turn-question",
    )
