"""Frenzy's table: a cafe counter with the market or the trick in the middle, and the learner's shop below."""

from collections.abc import Iterator

from markupsafe import Markup

from explainer.engine.moves import Move
from explainer.games.frenzy import ledgers, pieces
from explainer.games.frenzy.calculator.report.explanations import list_items
from explainer.games.frenzy.card_parts import card_parts
from explainer.games.frenzy.rules.box import CustomerCard
from explainer.games.frenzy.rules.customers import can_serve
from explainer.games.frenzy.rules.state import ROUNDS
from explainer.games.frenzy.rules.view import SeatView, View
from explainer.games.frenzy.trips import trips
from explainer.games.frenzy.wording import card_name, reward_words
from explainer.text.narration import capitalised
from explainer.ui.html import Child, classes, h, icon
from explainer.ui.table import PRACTICE_NOTE, UNKNOWN, Drawing, TablePainter, avatar, counter, zone
from explainer.ui.taps import TapPath

# shop-numbers and tie-break add details to the seats, and pays to the customers.
ZONES = (
    "card-guide",
    "seats",
    "shop-numbers",
    "tie-break",
    "customers",
    "pays",
    "tile-row",
    "market",
    "trick",
    "scoring",
    "shop",
    "shop-card",
    "tiles",
    "hand",
    "rivals",
)
CONCEALABLE = ("order", "coins", "payouts", "ranks", "repeats")
# other-customers and other-tiles are those that the step doesn't point at.
HIDEABLE = (
    *pieces.REWARD_MARKS,
    *("net", "tokens", "store", "fine", "level", "size", "round", "tie-break", "other-customers", "other-tiles"),
)
USUAL_ZONES = {
    "buy": ("seats", "market"),
    "interim": ("scoring",),
    "swap": ("seats", "customers", "hand"),
    "draft": ("seats", "tiles"),
    "play": ("seats", "trick", "hand"),
    "take": ("seats", "trick", "shop"),
    "action": ("seats", "customers", "shop", "tiles"),
    "final": ("customers", "scoring"),
}


def tap_path(move: Move) -> TapPath:
    match move.verb, move.args:
        case "buy" | "play" | "take" | "replace", cards:
            return tuple(f"card:{card}" for card in cards)
        case "discard", [card]:
            return f"card:{card}", "do:discard"
        case "give", [card, side]:
            return f"card:{card}", f"side:{side}"
        case "pick", [tile]:
            return (f"tile:{tile}",)
        case "ability" | "store", [tile, *targets]:
            return f"tile:{tile}", f"do:{move.verb}", *map(_ability_target, targets)
        case "keep" | "claim", [customer]:
            return (f"customer:{customer}",)
    return (f"do:{move.verb}",)


def _ability_target(name: str) -> str:
    return f"level:{name}" if name.isdigit() else f"customer:{name}" if name[1:].isdigit() else f"card:{name}"


def usual_zones(view: View) -> tuple[str, ...]:
    return USUAL_ZONES[view.phase] + (("tile-row",) if view.tiles_owed else ())


def _seat(d: Drawing[View], seat: int, sitter: SeatView) -> Markup:
    view, say, cafe, was = d.view, d.words.say, sitter.cafe, d.before.seats[seat].cafe
    name, no_coins = capitalised(d.words.name(seat)), "coins" in d.conceal
    place = UNKNOWN if "order" in d.conceal else view.order.index(seat) + 1
    details = [say("table.shop_number", n=cafe.shop_card.number)] if "shop-numbers" in d.zones else []
    if "tie-break" in d.zones:
        details += [say("table.clerks", n=sitter.clerks), say("table.size", n=cafe.size)]
    said = say("table.seat", name=name, place=place, coins=UNKNOWN if no_coins else cafe.coins, tokens=cafe.tokens)
    top = sitter.top_card
    tokens = (cafe.tokens or was.tokens) and "tokens" not in d.hide
    pointer = d.taps.pointer(f"tokens:{seat}") if tokens else ""
    acting = view.waiting[:1] == (seat,) and "order" not in d.conceal
    return d.taps.thing(
        f"seat:{seat}",
        ", ".join([said, *details, *([say("table.top_card", card=card_name(d.words, top))] if top else [])]),
        f"seat {classes(mine=seat == view.seat, acting=acting)}",
        None if view.results else h("i.place", place),  # at the end it would read as a rank
        avatar(seat, view.seat),
        h("b", name),
        h("span.purse", icon("coins"), counter(cafe.coins, was.coins, no_coins)),
        h("span.purse", icon("tokens"), counter(cafe.tokens, was.tokens), cls=pointer) if tokens else None,
        [h("small", detail) for detail in details],
        h("span.latest", icon(top.kind), top.number, cls=top.kind, data_after=f"card:{top.id}") if top else None,
    )


def _owner(d: Drawing[View], seat: int, after: str | None = None) -> Markup:
    name = capitalised(d.words.name(seat))
    return h("span.owner", avatar(seat, d.view.seat), name, data_place=f"owner:{seat}", data_after=after)


def _market(d: Drawing[View]) -> Markup | None:
    stalls = []
    for stall in d.view.market:
        bonus = d.view.box.market[stall.token]
        token = h(
            "span.price",
            h("b", stall.token.replace("-", "−")),
            h("span", pieces.reward_icons(bonus), role="img", aria_label=reward_words(d.words, bonus))
            if bonus and "tokens" not in d.hide
            else None,
            cls=d.taps.pointer("price"),
        )
        sold = stall.buyer is not None
        card = pieces.card(d, stall.card, ("bought", "placed"), cls=classes(gone=sold))
        buyer = None if stall.buyer is None else _owner(d, stall.buyer, after=f"card:{stall.card.id}")
        stalls.append(h("div.stall", token, card, buyer))
    caption = d.words.say("table.market", round=d.view.round, rounds=ROUNDS)
    return zone("market", caption, h("div.cards", stalls)) if stalls else None


def _trick(d: Drawing[View]) -> Markup | None:
    if d.view.phase not in ("play", "take"):
        return None
    spots = []
    for played in d.view.trick:
        note = d.words.say("table.repeat") if played.repeat and "repeats" not in d.conceal else ""
        card = h("div.slot") if played.taken else pieces.card(d, played.card, ("placed",), note=note)
        owner = None if "round" in d.hide else _owner(d, played.seat)
        spots.append(h("div.stall", h("div", card, data_place=f"spot:{played.seat}"), owner))
    if d.view.phase == "play":
        spots += [h("div.stall", h("div.slot", data_place=f"spot:{seat}"), _owner(d, seat)) for seat in d.view.waiting]
    caption = d.words.say("table.on_offer" if "round" in d.hide else "table.trick", round=d.view.round, rounds=ROUNDS)
    return zone("trick", caption, h("div.cards", spots))


def _paying(view: View) -> list[CustomerCard]:
    """The face-up customers that the final scoring serves or, before it, each that the cafe could serve."""
    if view.results:
        lines = view.results[view.seat].customer_lines
        return [customer for customer, line in zip(view.customers, lines, strict=False) if line.key == "served"]
    return [c for c in view.customers if can_serve(view.cafe.items, c.needs, view.settings.upgraded_as_normal)]


def _wanted(d: Drawing[View], kind: str, piece: str) -> bool:
    return f"other-{kind}s" not in d.hide or f"{kind}:{piece}" in d.taps.pointed


def _customers(d: Drawing[View]) -> Markup:
    view, known = d.view, d.before.customers + d.before.secrets
    paying = _paying(view) if "pays" in d.zones else []
    shown = (customer for customer in view.customers if _wanted(d, "customer", customer.id))
    cards = [pieces.customer(d, customer, fresh=customer not in known, pays=customer in paying) for customer in shown]
    cards += [pieces.customer(d, customer, secret=True, fresh=customer not in known) for customer in view.secrets]
    return zone("customers", d.words.say("table.customers"), h("div.cards", cards))


def _shop(d: Drawing[View]) -> Markup:
    cafe, say = d.view.cafe, d.words.say
    cards = [
        pieces.card(
            d,
            placed.card,
            () if placed.upgraded else ("upgraded",),
            placed.upgraded,
            classes(fresh=placed not in d.before.cafe.shop, gone=placed.served),
            say("table.served") if placed.served else "",
        )
        for placed in cafe.shop
    ]
    key = "table.shop_alone" if "size" in d.hide else "table.shop"
    caption = say(key, cards=len(cards), capacity=cafe.capacity, size=cafe.size, net=cafe.net_points)
    return zone(
        "my-shop", caption, h("div.cards", cards, [h("div.slot", data_place="room")] * (cafe.capacity - len(cards)))
    )


def _shop_card(d: Drawing[View]) -> Markup:
    view, say = d.view, d.words.say
    card, sizes = view.cafe.shop_card, view.box.size_money
    effect = say("table.effect", pays=card.pays, per=say(f"per.{card.per}")) if view.settings.shop_effects else None
    steps = (
        h("li", h("b", size), icon("coins"), money, aria_current="true" if size == view.cafe.size else None)
        for size, money in enumerate(sizes)
    )
    return zone(
        "shop-card",
        None,
        h(
            "p",
            icon("cafe"),
            h("b", say("table.shop_number", n=card.number)),
            say("table.base", n=card.capacity),
            effect and h("span", effect),
        ),
        h("div.sizes", h("span", say("table.size_card")), h("ol", steps), cls=d.taps.pointer("size")),
    )


def _rivals(d: Drawing[View]) -> Iterator[Markup]:
    for seat, sitter in enumerate(d.view.seats):
        if seat != d.view.seat:
            cafe = sitter.cafe
            counts = {"cards": len(cafe.shop), "capacity": cafe.capacity, "net": cafe.net_points}
            said = d.words.say("table.rival", **counts, tiles=len(cafe.tiles), secrets=len(sitter.secret_levels))
            items = (
                h("span.needs", pieces.item_chips(cafe.items), role="img", aria_label=list_items(cafe.items, d.words.t))
                if cafe.items
                else None
            )
            yield h("p", _owner(d, seat), items, h("small", said))


def _hand(d: Drawing[View]) -> Markup | None:
    view = d.view
    cards = [pieces.card(d, card, ("placed",), cls=classes(fresh=card not in d.before.hand)) for card in view.hand]
    caption = d.words.say("table.pile") if view.phase == "buy" else d.words.t("ui.your_hand")
    return zone("hand", caption, h("div.cards", cards)) if cards else None


def draw(d: Drawing[View]) -> Iterator[Child]:
    view, say = d.view, d.words.say
    if "card-guide" in d.zones:
        yield card_parts(d)
    if "seats" in d.zones:
        yield zone("seats", None, [_seat(d, seat, sitter) for seat, sitter in enumerate(view.seats)])
    if "customers" in d.zones:
        yield _customers(d)
    if view.looking:
        yield zone(
            "customers", say("table.looking"), h("div.cards", [pieces.customer(d, c, True) for c in view.looking])
        )
    if "market" in d.zones:
        yield _market(d)
    if "trick" in d.zones:
        yield _trick(d)
    if "tile-row" in d.zones and view.tile_row:
        tiles = [pieces.tile(d, tile, fresh=tile not in d.before.tile_row) for tile in view.tile_row]
        yield zone("tile-row", say("table.tile_row"), h("div.cards", tiles))
    if "scoring" in d.zones:
        yield ledgers.interim(d) or ledgers.final(d)
    if "hand" in d.zones and view.phase in ("play", "swap"):
        yield _hand(d)
    if "shop" in d.zones:
        yield _shop(d)
    if "tiles" in d.zones and view.cafe.tiles:
        own = (owned for owned in view.cafe.tiles if _wanted(d, "tile", owned.tile.id))
        tiles = [pieces.tile(d, owned.tile, owned, owned not in d.before.cafe.tiles) for owned in own]
        yield zone("tile-row", say("table.tiles"), h("div.cards", tiles), place="my-tiles")
    if "hand" in d.zones and view.phase not in ("play", "swap"):
        yield _hand(d)
    if "shop-card" in d.zones:
        yield _shop_card(d)
    if "rivals" in d.zones:
        yield zone("rivals", say("table.rivals"), _rivals(d))
    if view.box.practice and PRACTICE_NOTE not in d.hide:
        note = say("table.practice")
        yield h("p.practice-note", h("a", note, href=d.box_url) if d.box_url else note)


TABLE = TablePainter(
    zones=ZONES,
    concealable=CONCEALABLE,
    hideable=HIDEABLE,
    usual_zones=usual_zones,
    pieces=draw,
    tap_path=tap_path,
    trips=trips,
)
