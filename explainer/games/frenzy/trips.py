"""Which piece each of Frenzy's events moves, from where and to where."""

from collections.abc import Iterator
from dataclasses import replace

from explainer.engine.moves import Event
from explainer.games.frenzy import pieces
from explainer.games.frenzy.rules.short import SIDES
from explainer.games.frenzy.rules.view import View
from explainer.ui.motion import Trip
from explainer.ui.table import Drawing
from explainer.ui.taps import Taps


def trips(d: Drawing[View], event: Event) -> Iterator[Trip]:
    data, view = event.data, d.view
    seat = data.get("seat", view.seat)

    def at(own_zone: str) -> str:
        return f"{own_zone} seat:{seat}" if seat == view.seat else f"seat:{seat} owner:{seat}"

    def card(source: str, goal: str) -> Trip:
        return Trip(f"card:{data['card'].id}", source, goal)

    match event.key:
        case "revealed" if "market" in d.zones:
            for dealt in data["cards"]:
                sold_out = all(stall.card != dealt for stall in view.market)
                yield from () if sold_out else [Trip(f"card:{dealt.id}", "", "market", dealt=True)]
        case "bought":
            yield card("market", at("hand"))
        case "unbought":
            yield card("market", "")
        case "played":
            face = pieces.card(replace(d, taps=Taps()), data["card"], ("placed",))
            yield replace(card(at("hand"), f"spot:{seat}"), face=face)
        case "took":
            spots = [f"spot:{played.seat}" for played in view.trick if played.card == data["card"]]
            yield card(" ".join([*spots, "trick"]), at("room my-shop"))
        case "replaced" | "declined":
            yield card("", "")
        case "gave_left" | "gave_right":
            neighbour = (seat + SIDES[event.key.removeprefix("gave_")]) % len(view.seats)
            yield card("hand", f"seat:{neighbour}")
        case "tile_taken" | "last_tile_taken":
            yield Trip(f"tile:{data['tile'].id}", "tile-row", at("my-tiles"))
        case "kept_secret" | "reserved" if seat == view.seat:
            kept = (customer for customer in view.secrets if customer not in d.before.secrets)
            yield from (Trip(f"customer:{customer.id}", "", "customers") for customer in kept)
        case "claimed":
            left = [customer for customer in d.before.customers if customer not in view.customers]
            served = [customer for customer in left if customer.reward == data["coins"]]
            yield from (Trip(f"customer:{customer.id}", "customers", at("my-shop")) for customer in served[:1])
