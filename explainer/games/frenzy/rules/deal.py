"""Set-up: a new game, or the start of a later round. docs/author/lessons.md lists what a spec may pin."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

from explainer.engine.chance import shuffled
from explainer.engine.fields import Fields, refuse_repeats
from explainer.engine.moves import Event, Log
from explainer.engine.values import without
from explainer.games.frenzy.rules import construction, turns
from explainer.games.frenzy.rules import state as rules
from explainer.games.frenzy.rules.box import LEVELS, MAX_VALUE, Box, Card, CustomerCard
from explainer.games.frenzy.rules.ids import Rule
from explainer.games.frenzy.rules.settings import SETTINGS
from explainer.games.frenzy.rules.state import Cafe, Owned, Placed, Settings, State

PINS = ("players", "seed", "start", "round", "order", "shops", "deck", "tiles", "customers", "customer_pile", "seats")
SEAT_PINS = ("coins", "tokens", "size", "hand", "shop", "upgraded", "served", "tiles", "used", "stored", "secret")


def first_order(shops: Sequence[int]) -> tuple[int, ...]:
    """From the number of each seat's shop card."""
    return tuple(sorted(range(len(shops)), key=shops.__getitem__))


def starting_coins(order: Sequence[int], seat: int) -> int:
    return rules.START_COINS + order.index(seat) + 1


def _cafe(pins: Fields, box: Box, shop_number: int, coins: int, tokens: int) -> Cafe:
    shop, tiles = pins.many("shop", str, box.cards), pins.many("tiles", str, box.tiles)
    upgraded, used = pins.many("upgraded", str, shop, absent="upgraded"), pins.many("used", str, tiles)
    stored = pins.many("stored", str, without(tiles, *used), absent="stored")
    served = pins.many("served", str, shop)
    cafe = Cafe(
        box.shops[shop_number],
        pins.number("coins", 0, MAX_VALUE, coins),
        pins.number("tokens", 0, MAX_VALUE, tokens),
        pins.number("size", 0, box.max_size, 0),
        tuple(Placed(box.cards[card], card in upgraded, card in served) for card in shop),
        tuple(Owned(box.tiles[tile], tile in used, stored.count(tile)) for tile in tiles),
    )
    if len(cafe.shop) > cafe.capacity or any(owned.stored > rules.STORE_MAX for owned in cafe.tiles):
        raise pins.fault("overfull")
    return cafe


def _face_up_levels(settings: Settings) -> tuple[int, ...]:
    if settings.mode == "standard":
        return (rules.CUSTOMER_LEVEL,) * rules.FACE_UP_CUSTOMERS
    return tuple(sorted(LEVELS + LEVELS[: settings.extra_customers if settings.mode == "extreme" else 0]))


def _customers(fields: Fields, seats: list[Fields], box: Box, settings: Settings, seed: int) -> dict[str, Any]:
    def pinned(pins: Fields, name: str) -> tuple[CustomerCard, ...]:
        return tuple(box.customers[customer] for customer in pins.many(name, str, box.customers))

    face_up, top = pinned(fields, "customers"), pinned(fields, "customer_pile")
    secrets = tuple(pinned(pins, "secret") for pins in seats)
    placed = [customer.id for group in (face_up, top, *secrets) for customer in group]
    refuse_repeats(placed)
    pile = tuple(box.customers[customer] for customer in shuffled(without(box.customers, *placed), seed, "customers"))
    levels = _face_up_levels(settings)
    for level in LEVELS:
        missing = levels.count(level) - sum(customer.level == level for customer in face_up)
        face_up += tuple(islice((customer for customer in pile if customer.level == level), max(0, missing)))
    face_up = tuple(sorted(face_up, key=lambda customer: customer.level))
    if tuple(customer.level for customer in face_up) != levels:
        raise fields.fault("levels", known=", ".join(map(str, levels)))
    return {"customers": face_up, "secrets": secrets, "customer_pile": top + without(pile, *face_up)}


def _in_turn(fields: Fields, piles: list[tuple[Card, ...]], order: tuple[int, ...], free: list[int]) -> None:
    """Last round's purchases set this round's order (build.order), so the `free` seats trade top cards to fit it."""
    tops = sorted((piles[seat][-1] for seat in free), key=lambda card: card.number)
    for seat, top in zip(sorted(free, key=order.index), tops, strict=True):
        piles[seat] = (*piles[seat][:-1], top)
    numbers = [piles[seat][-1].number for seat in order]
    if numbers != sorted(numbers):
        raise fields.fault("purchases", found=", ".join(map(str, numbers)))


def _cards(
    fields: Fields, seats: list[Fields], box: Box, seed: int, start: str, round_: int, order: tuple[int, ...]
) -> dict[str, Any]:
    in_play = [card.id for card in box.cards.values() if card.number <= rules.TOP_NUMBER[len(seats)]]
    top = fields.many("deck", str, in_play)
    hands = [pins.many("hand", str, in_play) for pins in seats]
    shops = [card for pins in seats for card in pins.many("shop", str, in_play)]
    pinned = [*top, *shops, *(card for hand in hands for card in hand)]
    refuse_repeats(pinned)
    opening = start != "construction"
    size = {"construction": round_ - 1, "opening": rules.ROUNDS + 1 - round_, "action": rules.ROUNDS - round_}[start]
    to_come = 0 if opening else (rules.ROUNDS + 1 - round_) * len(rules.MARKET_TOKENS[len(seats)])
    rest = iter(shuffled(without(in_play, *pinned), seed, "deck"))

    def filled(cards: tuple[str, ...], count: int, key: str) -> tuple[str, ...]:
        cards += tuple(islice(rest, max(0, count - len(cards))))
        if len(cards) != count:
            raise fields.fault(key, n=count, found=len(cards))
        return cards

    def real(cards: tuple[str, ...] | Iterator[str]) -> tuple[Card, ...]:
        return tuple(box.cards[card] for card in cards)

    if shops and not opening:
        raise fields.fault("early_shop")
    dealt = [real(filled(hand, size, "hand")) for hand in hands]
    if size and not opening:
        _in_turn(fields, dealt, order, [seat for seat in order if len(hands[seat]) < size])
    return {"hands": tuple(dealt), "deck": real(filled(top, to_come, "deck")), "discards": real(rest)}


def deal(spec: Mapping[str, Any], box: Box) -> tuple[State, tuple[Event, ...]]:
    fields = Fields(spec, PINS + tuple(setting.name for setting in SETTINGS))
    settings = Settings(**fields.settings(SETTINGS))
    players = fields.number("players", min(rules.TOP_NUMBER), max(rules.TOP_NUMBER))
    seed, round_ = fields.get("seed", int, 0), fields.number("round", 1, rules.ROUNDS, 1)
    start = fields.one_of("start", ("construction", "opening", "action"), "construction")
    late_opening = start != "construction"
    new_game = round_ == 1 and not late_opening
    if settings.short and not (new_game or late_opening):
        raise fields.fault("short_round")
    short_start = settings.short and new_game
    pins = fields.by_seat("seats", players)
    seats = [Fields(pins.get(seat, {}), SEAT_PINS, f"seats.{seat}") for seat in range(players)]

    shops = list(fields.many("shops", int, box.shops))
    refuse_repeats(f"shop {shop}" for shop in shops)
    shops = [*shops, *shuffled(without(box.shops, *shops), seed, "shops")][:players]
    by_shop = first_order(shops)
    order = fields.many("order", int) or by_shop
    if sorted(order) != list(range(players)) or (new_game and order != by_shop):
        raise fields.fault("order")
    tokens = rules.SHORT_TOKENS if short_start else 0
    cafes = [_cafe(seats[seat], box, shops[seat], starting_coins(by_shop, seat), tokens) for seat in range(players)]

    top = fields.many("tiles", str, box.tiles)
    placed = [*top, *(owned.tile.id for cafe in cafes for owned in cafe.tiles)]
    refuse_repeats(placed)
    tiles = [box.tiles[tile] for tile in top + shuffled(without(box.tiles, *placed), seed, "tiles")]
    if short_start and any(cafe.tiles for cafe in cafes):
        raise fields.fault("short_tiles")

    state = State(
        box,
        settings,
        seed,
        phase="swap" if short_start else "action" if start == "action" else "play",
        round=round_,
        order=order,
        waiting=order,
        cafes=tuple(cafes),
        tile_row=tuple(tiles[: rules.FACE_UP_TILES]),
        tile_pile=tuple(tiles[rules.FACE_UP_TILES :]),
        **_cards(fields, seats, box, seed, "opening" if short_start else start, round_, order),
        **_customers(fields, seats, box, settings, seed),
    )
    log = Log("setup")
    if new_game:
        _tell_setup(state, log)
    _tell_variants(settings, log)
    if not (late_opening or settings.short):
        state = construction.reveal(state, log)
    elif start == "action":
        log.phase = "action"
        state = turns.run_on(state, log)
    return state, tuple(log.events)


def _tell_setup(state: State, log: Log) -> None:
    players = len(state.seats)
    cards = len(state.deck) + sum(map(len, state.hands)) + len(state.discards)
    log.tell(Rule.CARDS, "cards_shuffled", count=cards)
    if cards < len(state.box.cards):
        rule = Rule.PLAYERS_FOUR if players == 4 else Rule.PLAYERS_FEW
        log.tell(rule, "cards_removed", count=players, top=rules.TOP_NUMBER[players])
    log.tell(Rule.SETUP_CUSTOMERS, "customers_laid", count=len(state.customers))
    log.tell(Rule.SETUP_TILES, "tiles_laid", count=len(state.tile_row))
    log.tell(Rule.SETUP_MARKET, "market_laid", count=len(rules.MARKET_TOKENS[players]))
    log.tell(Rule.SETUP_SHOP, "shops_dealt")
    log.tell(Rule.SETUP_ORDER, "first_order", seats=state.order)
    first, last = (state.cafes[seat].coins for seat in (state.order[0], state.order[-1]))
    log.tell(Rule.SETUP_MONEY, "money_dealt", first=first, last=last)


def _tell_variants(settings: Settings, log: Log) -> None:
    variants = {
        Rule.VARIANT_CHALLENGE: settings.mode == "challenge",
        Rule.VARIANT_EXTREME: settings.mode == "extreme",
        Rule.VARIANT_SHOPS: settings.shop_effects,
        Rule.VARIANT_SHORT: settings.short,
    }
    for rule, played in variants.items():
        if played:
            log.tell(rule, rule.replace(".", "_"))
