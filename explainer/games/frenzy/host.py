"""Frenzy on the host's page: the set-up's steps, and a picture of the table with no printed value in it."""

from collections.abc import Sequence

from markupsafe import Markup

from explainer.engine.moves import Event
from explainer.games.frenzy.rules import short
from explainer.games.frenzy.rules.box import Card
from explainer.games.frenzy.rules.ids import Rule
from explainer.games.frenzy.rules.state import MARKET_TOKENS, SHORT_SWAP, State
from explainer.teaching.course import Checklist
from explainer.teaching.host_kit import HostKit
from explainer.text.narration import Narrator
from explainer.ui.html import Child, h, icon
from explainer.ui.table import avatar, laid_hand, laid_pile, zone


def removed_numbers(state: State) -> list[int]:
    return sorted({card.number for card in state.box.cards.values()} - {card.number for card in _in_play(state)})


def market_tokens(state: State) -> list[str]:
    return [token.replace("-", "−") for token in MARKET_TOKENS[len(state.seats)]]


def _in_play(state: State) -> list[Card]:
    held = (card for hand in state.hands for card in hand)
    return [*state.deck, *state.discards, *held, *(stall.card for stall in state.market)]


def checklist(state: State, events: Sequence[Event]) -> Checklist:
    count_rule = next((event.rule for event in events if event.key == "cards_removed"), None)  # for fewer than five
    settings, first, removed = state.settings, state.cafes[state.order[0]], removed_numbers(state)
    steps: dict[str, str] = {"fewer_cards": count_rule} if count_rule else {"cards": Rule.CARDS}
    if settings.mode == "standard":
        steps["customers"] = Rule.SETUP_CUSTOMERS
    else:
        variant = Rule.VARIANT_CHALLENGE if settings.mode == "challenge" else Rule.VARIANT_EXTREME
        steps["more_customers" if settings.extra_customers else "each_level"] = variant
    steps |= {"tiles": Rule.SETUP_TILES, "market": count_rule or Rule.SETUP_MARKET, "shop": Rule.SETUP_SHOP}
    steps |= {"order": Rule.SETUP_ORDER, "money": Rule.SETUP_MONEY}
    steps |= {"effects": Rule.VARIANT_SHOPS} if settings.shop_effects else {}
    steps |= dict.fromkeys(("swap", "own_tiles", "tokens"), Rule.VARIANT_SHORT) if settings.short else {}
    figures = {
        "cards": len(_in_play(state)),
        "removed": f"{removed[0]}–{removed[-1]}" if removed else "",
        "customers": len(state.customers),
        "level": state.customers[0].level,
        "tiles": len(state.tile_row),
        "market": ", ".join(market_tokens(state)),
        "size": first.size,
        "money": ", ".join(str(state.cafes[seat].coins) for seat in state.order),
        "hand": len(state.hands[0]),
        "swapped": SHORT_SWAP * len(short.SIDES),
        "tokens": first.tokens,
    }
    return Checklist(steps, figures)


def _cafe(words: Narrator, state: State, place: int, seat: int) -> Markup:
    cafe = state.cafes[seat]
    return h(
        "div.seat",
        avatar(place - 1, None),
        h("b", words.say("kit.table.place", n=place)),
        h("span.purse", icon("coins"), h("b", cafe.coins)),
        h("span.purse", icon("tokens"), h("b", cafe.tokens)) if cafe.tokens else None,
        laid_hand(words, len(state.hands[seat])) if state.hands[seat] else None,
    )


def laid_table(words: Narrator, kit: HostKit[State]) -> Child:
    state = kit.state
    say, tokens = words.say, market_tokens(state)
    customers = (
        h("span.who", icon(f"customer{customer.level}"), say("table.level", level=customer.level))
        for customer in state.customers
    )
    if state.settings.short:
        places = (h("b.price", place) for place in range(1, len(state.seats) + 1))
        middle, deck = zone("market", say("kit.table.order_tokens"), h("div.cards", places)), None
    else:
        stalls = (h("div.stall", h("b.price", token), h("div.slot")) for token in tokens)
        middle = zone("market", say("kit.table.market"), h("div.cards", stalls))
        deck = laid_pile(kit.figures["cards"], say("kit.table.deck"))
    removed = [h("s", number) for number in removed_numbers(state)]
    return (
        h(
            "div.spread",
            zone("customers", say("table.customers"), h("div.cards", customers)),
            zone(
                "tile-row", say("table.tile_row"), h("div.cards", [h("span.tile", icon("tiles"))] * len(state.tile_row))
            ),
        ),
        middle,
        h(
            "div.spread",
            deck,
            h("div.stall", h("div.boxed", removed), h("small", say("kit.table.out"))) if removed else None,
        ),
        zone("seats", None, [_cafe(words, state, place, seat) for place, seat in enumerate(state.order, 1)]),
    )
