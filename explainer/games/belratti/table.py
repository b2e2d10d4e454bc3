"""Belratti's table: a gallery wall with two framed themes."""

from collections.abc import Iterator

from markupsafe import Markup

from explainer.engine.moves import Move
from explainer.games.belratti.pieces import picture
from explainer.games.belratti.rules.state import Verdict
from explainer.games.belratti.rules.view import JokerView, View
from explainer.games.belratti.trips import back, trips
from explainer.games.belratti.wording import card_name
from explainer.text.narration import capitalised
from explainer.ui.html import Child, classes, h, icon
from explainer.ui.table import UNKNOWN, Drawing, TablePainter, avatar, counter, zone
from explainer.ui.taps import TapPath

ZONES = ("score", "seats", "themes", "middle", "jokers", "hand")
CONCEALABLE = ("hands", "roles", "score")
HIDEABLE = ("order", "piles", "finish-lines", "backs-note")
JOKER_VERBS = {
    "retheme": ("theme", "theme"),
    "recount": ("count", "step"),
    "mark": ("swap", "card"),
    "ask": ("ask", "card"),
}


def tap_path(move: Move) -> TapPath:
    match move.verb, move.args:
        case "order", [count]:
            return (f"number:{count}",)
        case "submit" | "choose", [card, theme]:
            return f"card:{card}", f"theme:{theme}"
        case "withdraw" | "unchoose", [card]:
            return (f"card:{card}",)
        case "swap", _:
            return "joker:swap", "do:swap"
        case verb, [argument] if verb in JOKER_VERBS:
            joker, kind = JOKER_VERBS[verb]
            return f"joker:{joker}", f"{kind}:{argument}"
    return (f"do:{move.verb}",)


def usual_zones(view: View) -> tuple[str, ...]:
    if view.phase == "submit" and not view.manager:
        return "seats", "themes", "middle", "jokers", "hand"
    return ZONES[:-1]


def _card(d: Drawing[View], card: str, status: str = "", cls: str = "", badge: Child = None) -> Markup:
    name = capitalised(card_name(d.words, card))
    label = f"{name}: {status}" if status else name
    stamp = h("em.stamp", status) if status and not badge else None
    caption = h("span", name, cls=classes(long=max(map(len, name.split())) > (8 if name.isascii() else 4)))
    return d.taps.thing(f"card:{card}", label, f"picture {cls}", picture(card), caption, stamp, badge)


def _own_card(d: Drawing[View], card: str, theme: str, cls: str = "") -> Markup:
    status = d.words.say("table.meant", theme=card_name(d.words, theme))
    return _card(d, card, status, cls, badge=h("i.meant", picture(theme)))


def _shown_card(d: Drawing[View], card: str) -> Markup:
    """A painter is reminded of their own cards; a manager sees only what joker.ask has told."""
    asked = dict(d.view.asked)
    if meant := next((painting.theme for painting in d.view.mine if painting.card == card), None):
        return _own_card(d, card, meant)
    if card in asked:
        return _card(
            d, card, d.words.say("table.real" if asked[card] else "table.dodged"), "match" if asked[card] else "fake"
        )
    return _card(d, card)


def _judged_card(d: Drawing[View], verdict: Verdict) -> Markup:
    """A painter's card that nobody chose shows the theme that it was meant for."""
    status, painting = d.words.say(f"table.{verdict.outcome}"), verdict.painting
    if not painting or verdict.placed:
        return _card(d, verdict.card, status, verdict.outcome)
    meant = d.words.say("table.missed_meant", theme=card_name(d.words, painting.theme))
    badges = h("em.stamp", status), h("i.meant", picture(painting.theme))
    return _card(d, verdict.card, meant, verdict.outcome, badges)


def _score(d: Drawing[View]) -> Markup:
    view, hidden = d.view, "score" in d.conceal

    def side(name: str, now: int, before: int, goal: int) -> Markup:
        pips = (h("i", cls=classes(on=place < now and not hidden)) for place in range(max(goal, 0 if hidden else now)))
        line = None if "finish-lines" in d.hide else h("small", d.words.say(f"table.{name}_line", n=goal))
        words = h("p", h("span", d.words.say(f"table.{name}")), counter(now, before, hidden), line)
        return h(f"div.side.{name}", words, h("div.pips", pips), data_place=name, cls=d.taps.pointer(name))

    return zone(
        "scoreline",
        None,
        side("team", len(view.points), len(d.before.points), view.settings.win_at),
        h("div.forger", icon("forger")),
        side("belratti", len(view.fakes), len(d.before.fakes), view.settings.end_at),
    )


def _seats(d: Drawing[View]) -> Iterator[Markup]:
    for seat, sitter in enumerate(d.view.seats):
        role = "manager" if sitter.manager else "painter"
        name, title = capitalised(d.words.name(seat)), UNKNOWN if "roles" in d.conceal else d.words.say(f"role.{role}")
        cards = UNKNOWN if "hands" in d.conceal else sitter.cards
        changed = len(d.before.seats) > seat and d.before.seats[seat].manager != sitter.manager
        yield d.taps.thing(
            f"seat:{seat}",
            d.words.say("table.seat", name=name, role=title, cards=cards),
            f"seat {classes(mine=seat == d.view.seat, fresh=changed)}",
            avatar(seat, d.view.seat),
            h("i.holds", cards),
            h("b", name),
            h("span.role", title, cls=None if "roles" in d.conceal else role),
        )


def _wall(d: Drawing[View]) -> Markup | None:
    view, review = d.view, d.view.review
    columns = []
    for theme in review.themes if review else view.themes:
        if review:
            hung = [_judged_card(d, verdict) for verdict in review.verdicts if verdict.placed == theme]
        else:
            hung = [_shown_card(d, card) for card, at in view.chosen if at == theme]
        name = capitalised(card_name(d.words, theme))
        fresh = classes(fresh=not review and theme not in d.before.themes)
        label = d.words.say("table.theme", theme=name)
        frame = d.taps.thing(f"theme:{theme}", label, f"framed {fresh}", picture(theme), h("span", name))
        columns.append(h("div.easel", frame, h("div.cards", hung) if hung else None))
    if not columns:
        return None
    order = counter(view.order, d.before.order or view.order, concealed=not view.order)
    pointer = d.taps.pointer("order")
    plaque = h("p.plaque", h("span", d.words.say("table.order")), order, data_place="plaque", cls=pointer)
    return zone("wall", None, columns[0], h("p.plaque.unmet") if "order" in d.hide else plaque, columns[1:])


def _middle(d: Drawing[View]) -> Markup | None:
    view = d.view
    if view.review:
        caption, cards = "unchosen", [_judged_card(d, v) for v in view.review.verdicts if not v.placed]
    elif view.shown:
        caption, cards = "shown", [_shown_card(d, card) for card in view.shown if card not in dict(view.chosen)]
    else:
        givers = [(s, nth) for s, sitter in enumerate(view.seats) if s != view.seat for nth in range(sitter.given)]
        label = d.words.say("table.face_down")
        caption = "face_down"
        cards = [d.taps.thing(back(s, nth), label, "picture back", avatar(s, view.seat)) for s, nth in givers]
        cards += [_own_card(d, painting.card, painting.theme, "peeked") for painting in view.mine]
    note = h("p.legend", d.words.say(f"table.{caption}_mine")) if view.mine else None
    return zone("middle", d.words.say(f"table.{caption}"), h("div.cards", cards), note) if cards else None


def _joker(d: Drawing[View], joker: JokerView) -> Markup:
    name = d.words.say(f"joker.{joker.id}")
    cls = f"joker {classes(down=not joker.uses_left, fresh=joker not in d.before.jokers)}"
    if not joker.uses_left:
        label = d.words.say("table.joker_down", joker=name, back=joker.back)
        return d.taps.thing(f"joker:{joker.id}", label, cls, h("b", joker.back), h("span", name))
    name += f" ×{joker.uses_left}" if d.view.settings.joker_uses > 1 else ""
    label = d.words.say("table.joker", joker=name)
    return d.taps.thing(f"joker:{joker.id}", label, cls, icon(f"joker-{joker.id}"), h("span", name))


def _hand(d: Drawing[View]) -> Markup:
    view = d.view
    cards = (
        _card(
            d,
            card,
            d.words.say("table.marked") if card in view.marked else "",
            classes(fresh=card not in d.before.hand, missed=card in view.marked),
        )
        for card in view.hand
    )
    return zone("hand", d.words.t("ui.your_hand"), h("div.cards", cards))


def draw(d: Drawing[View]) -> Iterator[Child]:
    view = d.view
    if "score" in d.zones:
        yield _score(d)
    if view.won is not None:
        yield h(
            "p.ending", icon("trophy" if view.won else "forger"), d.words.say("table.won" if view.won else "table.lost")
        )
    if "seats" in d.zones:
        piles = d.words.say("table.piles", deck=view.deck, discards=view.discards)
        legend = h("p.legend", h("span", piles), h("span", d.words.say("table.clockwise")))
        yield h("div", zone("seats", None, _seats(d)), None if "piles" in d.hide else legend)
    if "themes" in d.zones:
        yield _wall(d)
    if "middle" in d.zones or ("themes" in d.zones and view.phase == "submit"):
        yield _middle(d)
    if "hand" in d.zones:
        yield _hand(d)
    if "jokers" in d.zones:
        yield zone("jokers", None, [_joker(d, joker) for joker in view.jokers])
        if not all(joker.uses_left for joker in view.jokers) and "backs-note" not in d.hide:
            yield h("p.practice-note", d.words.say("table.practice"))


TABLE = TablePainter(
    zones=ZONES,
    concealable=CONCEALABLE,
    hideable=HIDEABLE,
    usual_zones=usual_zones,
    pieces=draw,
    tap_path=tap_path,
    trips=trips,
)
