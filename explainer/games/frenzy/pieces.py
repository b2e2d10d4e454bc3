"""Frenzy's cards, tiles and customers. Kinds differ by icon and word as well as by colour."""

from markupsafe import Markup

from explainer.games.frenzy.calculator.report.explanations import list_items
from explainer.games.frenzy.rules.box import Card, CustomerCard, Reward, Tile
from explainer.games.frenzy.rules.customers import Items
from explainer.games.frenzy.rules.state import Owned
from explainer.games.frenzy.rules.view import View
from explainer.games.frenzy.wording import card_name, reward_parts, reward_words, tile_name
from explainer.text.narration import Narrator, capitalised
from explainer.text.strings import signed
from explainer.ui.html import Child, classes, h, icon, join
from explainer.ui.table import Drawing

ABILITY_ICONS = {"upgrade": "upgrade", "expand": "size", "secret": "secret", "coins": "money", "tile": "tiles"}
COVER_KINDS = ("wifi", "food", "game", "clerk", "shop")
REWARD_MARKS = {"bought": "1", "placed": "2", "upgraded": "↑"}


def reward_icons(reward: Reward) -> Markup:
    return join([icon(part), count] for part, count in reward_parts(reward)) or Markup("–")


def item_chip(item: str) -> Markup:
    kind = item.removesuffix("+")
    return h("i.item", icon(kind), cls=classes(**{kind: True}, upgraded=item != kind))


def item_chips(items: Items) -> Markup:
    return join([item_chip(item)] * count for item, count in items.items())


def _reward_row(d: Drawing[View], card: Card, name: str) -> Markup:
    pointer = d.taps.pointer(f"{name}:{card.id}")
    return h("span.reward", h("i", REWARD_MARKS[name]), reward_icons(getattr(card, name)), cls=pointer)


def card(
    d: Drawing[View], card: Card, rewards: tuple[str, ...], upgraded: bool = False, cls: str = "", note: str = ""
) -> Markup:
    """`rewards` names those that still matter where the card lies."""
    words = d.words
    net = 0 if "net" in d.hide else card.upgraded_net if upgraded else card.net
    rewards = tuple(name for name in rewards if name not in d.hide)
    said = [capitalised(card_name(words, card)), words.say("table.upgraded") if upgraded else "", note]
    said += [words.say("table.net", n=net) if net else ""]
    said += [
        words.say(f"table.when_{r}", reward=reward_words(words, getattr(card, r))) for r in rewards if getattr(card, r)
    ]
    return d.taps.thing(
        f"card:{card.id}",
        ", ".join(filter(None, said)),
        f"card {card.kind} {classes(upgraded=upgraded)} {cls}",
        h("b.number", card.number),
        h("i.net", "•" * net if net < 4 else f"•{net}", cls=d.taps.pointer("net")) if net else None,
        icon(card.kind),
        h("span.kind", words.say(f"face.{card.kind}")),
        [_reward_row(d, card, name) for name in rewards],
        h("em.stamp", note) if note else None,
    )


def tile(d: Drawing[View], tile: Tile, owned: Owned | None = None, fresh: bool = False) -> Markup:
    words = d.words
    used, stored = (owned.used, owned.stored) if owned else (False, 0)
    state = "served" if owned and owned.served else "used" if used else "stored" if stored else ""
    spent = state == "served" or (state == "used" and not d.view.settings.reuse_tiles)
    store = item_chip(owned.item if owned else tile.kind), [h("i.token", icon("tokens"))] * stored
    label = capitalised(tile_name(words, tile)) + (", " + words.say(f"table.{state}", n=stored) if state else "")
    return d.taps.thing(
        f"tile:{tile.id}",
        label,
        f"tile {classes(spent=spent, storing=stored, fresh=fresh)}",
        h("span.ability", icon(ABILITY_ICONS[tile.ability]), h("i.token", icon("tokens")) if used else None),
        h("span.name", words.say(f"ability.{tile.ability}")),
        None if "store" in d.hide else h("span.store", store, cls=d.taps.pointer("store")),
    )


def customer(
    d: Drawing[View], customer: CustomerCard, secret: bool = False, fresh: bool = False, pays: bool = False
) -> Markup:
    words, fined = d.words, d.view.settings.terms.fines(secret) and "fine" not in d.hide
    title = words.say("table.secret" if secret else "table.level", level=customer.level)
    needs = list_items(customer.needs, words.t)
    label = words.say("table.customer", title=title, needs=needs, reward=customer.reward)
    label += ", " + words.say("table.fine", n=customer.fine) if fined else ""
    paid = words.say("table.pays", n=customer.reward) if pays else ""
    label += ", " + paid if paid else ""
    pay: Child = [h("b", signed(customer.reward, plus=True)), h("i", signed(-customer.fine)) if fined else None]
    return d.taps.thing(
        f"customer:{customer.id}",
        label,
        f"customer {classes(secret=secret, fresh=fresh)}",
        h(
            "span.who",
            icon("secret" if secret else f"customer{customer.level}"),
            None if "level" in d.hide else h("small", title),
        ),
        h(
            "span.wants",
            h("span.needs", item_chips(customer.needs)),
            h("span.pay", h("em.paid", paid) if paid else pay),
        ),
    )


def cover(words: Narrator) -> Child:
    return [h("div.card", icon(kind), h("span.kind", words.say(f"face.{kind}")), cls=kind) for kind in COVER_KINDS]
