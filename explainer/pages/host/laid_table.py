"""The table as it looks once it is set. It shows counts and places, never a value that is printed on a card."""

from markupsafe import Markup

from explainer.games.belratti.rules import state as belratti
from explainer.games.frenzy.rules import state as frenzy
from explainer.teaching.host_guide import HostGuide, market_tokens, removed_numbers
from explainer.text.narration import Narrator, capitalised
from explainer.text.strings import Words
from explainer.widgets.html import Child, h, icon, picture
from explainer.widgets.table import avatar, zone


def _pile(count: object, caption: str) -> Markup:
    return h("div.stall", h("b.pile", str(count)), h("small", caption))


def _held(words: Narrator, cards: int) -> Markup:
    return h("span.in-hand", h("i"), words.say("kit.table.hand", n=cards))


def _belratti(words: Narrator, state: belratti.State) -> Child:
    def bench(role: str, seats: tuple[int, ...]) -> Markup:
        name = h("span.role", words.say(f"role.{role}"), cls=role)
        return zone(
            "seats",
            None,
            [h("div.seat", avatar(seat, None), name, _held(words, len(state.hands[seat]))) for seat in seats],
        )

    themes = (h("div.framed", picture(card), h("span", capitalised(words.card(card)))) for card in state.themes)
    jokers = (h("div.joker", icon(f"joker-{j}"), h("span", words.say(f"joker.{j}"))) for j in belratti.JOKER_BACKS)
    forger = h("div.stall", h("div.forger", icon("forger")), h("small", words.say("table.belratti")))
    return (
        bench("manager", state.managers),
        h("div.spread", themes, _pile(len(state.deck), words.say("kit.table.deck"))),
        forger,
        zone("jokers", None, jokers),
        bench("painter", state.painters),
    )


def _cafe(words: Narrator, state: frenzy.State, place: int, seat: int) -> Markup:
    cafe = state.cafes[seat]
    return h(
        "div.seat",
        avatar(place - 1, None),
        h("b", words.say("kit.table.place", n=place)),
        h("span.purse", icon("coins"), h("b", cafe.coins)),
        h("span.purse", icon("tokens"), h("b", cafe.tokens)) if cafe.tokens else None,
        _held(words, len(state.hands[seat])) if state.hands[seat] else None,
    )


def _frenzy(words: Narrator, state: frenzy.State, guide: HostGuide) -> Child:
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
        deck = _pile(guide.figures["cards"], say("kit.table.deck"))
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


def set_table(t: Words, guide: HostGuide) -> Markup:
    """One picture to a screen reader: the checklist beside it says the same."""
    words, state = Narrator(t, guide.tonight.game), guide.state
    pieces = _belratti(words, state) if isinstance(state, belratti.State) else _frenzy(words, state, guide)
    return h("div.table.felt.laid", pieces, data_game=words.game, role="img", aria_label=t("ui.table"))
