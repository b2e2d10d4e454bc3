"""What each customer wants of the learner, and what is still missing."""

from collections import Counter
from collections.abc import Iterator

from markupsafe import Markup

from explainer.games.frenzy.calculator.report.explanations import list_items
from explainer.games.frenzy.pieces import item_chip
from explainer.games.frenzy.rules.box import CustomerCard
from explainer.games.frenzy.rules.customers import Items, best_choice, can_serve, hand_out
from explainer.games.frenzy.rules.view import View
from explainer.text.narration import Narrator
from explainer.text.strings import signed
from explainer.ui.html import h, icon


def _lacking(view: View, items: Items, needs: Items) -> Counter[str]:
    """Upgraded items are counted first, since nothing stands in for them."""
    met = Counter[str]()
    for item in sorted(Counter(needs).elements(), key=lambda item: not item.endswith("+")):
        met[item] += can_serve(items, met + Counter([item]), view.settings.upgraded_as_normal)
    return Counter(needs) - met


def still_needed(view: View, items: Items) -> list[tuple[CustomerCard, Counter[str]]]:
    """Those whom the scoring would serve lack nothing. Each of the others is set against the items left over."""
    guests, terms = view.customers + view.secrets, view.settings.terms
    gains = [guest.reward + guest.fine * terms.fines(guest in view.secrets) for guest in guests]
    served = best_choice(items, [guest.needs for guest in guests], gains, terms.upgraded_as_normal)
    left = Counter(items)
    for given in hand_out(items, [guest.needs for guest, met in zip(guests, served, strict=True) if met]):
        left -= Counter(given)
    return [
        (guest, Counter() if met else _lacking(view, left, guest.needs))
        for guest, met in zip(guests, served, strict=True)
    ]


def _customers(words: Narrator, view: View) -> Iterator[Markup]:
    for guest, lacking in still_needed(view, view.cafe.items):
        secret, held = guest in view.secrets, lacking & Counter(card.kind for card in view.hand)
        groups = {"has": Counter(guest.needs) - lacking, "held": held, "lacks": lacking - held}
        said = [
            words.say(f"hints.wants.{name}_items", items=list_items(items, words.t))
            for name, items in groups.items()
            if items
        ]
        fine = h("i", signed(-guest.fine)) if view.settings.terms.fines(secret) else None
        yield h(
            "li",
            icon("secret" if secret else f"customer{guest.level}"),
            h("span.sr-only", " ".join(said)),
            [h("span", item_chip(item), cls=name) for name, items in groups.items() for item in items.elements()],
            h("span.pay", h("b", signed(guest.reward, plus=True)), fine),
            cls="secret" if secret else None,
        )


def strip(words: Narrator, view: View) -> Markup:
    """The customers in a line or two, for decisions that leave no room for their cards."""
    names = ("held", "lacks") if view.phase == "buy" else ("has", "held", "lacks")
    legend = h("p", [h("span", words.say(f"hints.wants.{name}"), cls=name) for name in names], aria_hidden="true")
    return h("div.wants-strip", h("ul", _customers(words, view), aria_label=words.say("table.customers")), legend)
