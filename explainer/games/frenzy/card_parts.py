"""One card, large, with each of its parts named."""

from markupsafe import Markup

from explainer.games.frenzy import pieces
from explainer.games.frenzy.rules.view import View
from explainer.games.frenzy.wording import reward_words
from explainer.ui.html import Child, h, icon
from explainer.ui.table import Drawing, zone


def card_parts(d: Drawing[View]) -> Markup:
    """Of the cards in sight, the first that shows the most. With none in sight, one from the box."""
    view, say = d.view, d.words.say
    cards = [*(stall.card for stall in view.market), *view.hand] or list(view.box.cards.values())
    card = max(cards, key=lambda card: bool(card.bought) + bool(card.placed) + bool(card.net))

    def part(name: str, face: Child, value: object) -> Markup:
        return h("li", h("span", face, aria_hidden="true"), h("p", h("b", say(f"card_parts.{name}")), str(value)))

    def reward(name: str) -> Markup:
        given = getattr(card, name)
        face = h("span.reward", h("i", pieces.REWARD_MARKS[name]), pieces.reward_icons(given))
        said = [reward_words(d.words, given)] if given else []
        if name == "upgraded" and card.upgraded_net:
            said.append(say("table.net", n=card.upgraded_net))
        return part(name, face, ", ".join(said) or say("card_parts.nothing"))

    number = " · ".join([str(card.number), *([say("table.net", n=card.net)] if card.net else [])])
    parts = (
        part("number", [h("b.number", card.number), h("i.net", "•" * card.net)], number),
        part("kind", icon(card.kind), say(f"face.{card.kind}")),
        map(reward, pieces.REWARD_MARKS),
    )
    return zone("card-guide", None, h("ul", parts, cls=card.kind))
