"""The players in turn order, each with the card that was entered for them and what it earns."""

from markupsafe import Markup

from explainer.games.frenzy.guide.state import GuideQuestion, GuideState
from explainer.games.frenzy.rules import deal, opening
from explainer.games.frenzy.wording import card_name
from explainer.games.guide import Sitting
from explainer.ui.html import Child, h, icon

AWAITS_CARDS = ("setup", "buy", "play")


def _face(sitting: Sitting, kind: str, number: int | None, stamp: str = "") -> Child:
    return [
        h("b.number", number) if number else None,
        icon(kind),
        h("span.kind", sitting.words.say(f"face.{kind}")),
        h("em.stamp", stamp) if stamp else None,
    ]


def _card(sitting: Sitting, state: GuideState, seat: int, asked: bool) -> Markup | None:
    words = sitting.words
    for played in state.trick:
        if played.seat == seat:
            card, stamp = played.card, words.say("table.repeat") if played.repeat else ""
            label = ", ".join(filter(None, [card_name(words, card), stamp]))
            face = _face(sitting, card.kind, card.number, stamp)
            return h("div.card", face, cls=card.kind, role="img", aria_label=label)
    if asked and isinstance(state.held, str):
        return h("div.card", _face(sitting, state.held, None), cls=state.held)
    if number := (state.shops if state.phase == "setup" else state.bought).get(seat):
        return h("div.card.numbered", h("b", number))
    return h("div.slot", icon(f"seat{seat}")) if state.phase in AWAITS_CARDS else None


def _gain(sitting: Sitting, state: GuideState, seat: int) -> Markup | None:
    say = sitting.words.say
    if state.ordered and state.phase == "setup":
        return h("span.gain", say("reward.coins", n=deal.starting_coins(state.order, seat)))
    if state.ordered and state.phase == "take":
        if tokens := opening.token_gains(state.order).get(seat):
            return h("span.gain.tokens", say("guide.tokens", n=tokens))
        return h("span.gain", say("guide.cards", n=opening.takers(state.order).count(seat)))
    return None


def board(sitting: Sitting, state: GuideState, asked: GuideQuestion | None) -> Markup:
    seats = [*state.order, *(seat for seat in state.seats if seat not in state.order)]

    def column(place: int, seat: int) -> Markup:
        current = bool(asked and asked.seat == seat)
        card = _card(sitting, state, seat, current)
        return h(
            "li",
            h("b.turn-place", place if seat in state.order else "?") if state.order or asked or state.round else None,
            card or icon(f"seat{seat}"),
            sitting.named(seat),
            _gain(sitting, state, seat),
            aria_current="true" if current else None,
            cls="leads" if state.order[:1] == (seat,) else None,
        )

    columns = (column(place, seat) for place, seat in enumerate(seats, 1))
    if not state.order:
        return h("ul.turn-row", columns)
    return h("ol.turn-row", columns, aria_label=sitting.words.say("guide.order"))
