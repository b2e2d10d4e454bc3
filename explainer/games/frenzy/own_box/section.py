"""Frenzy's part of /box: twelve blank customers and a blank size card, to fill in from the real ones."""

from collections.abc import Iterator
from dataclasses import replace

from markupsafe import Markup

from explainer.games.frenzy.calculator.page.controls import item_row
from explainer.games.frenzy.calculator.report.explanations import item_name, list_items
from explainer.games.frenzy.own_box.editing import AMOUNTS, CARD_NAMES, LEAST, MAX_TYPED, BoxEditor, Place
from explainer.games.frenzy.own_box.values import CARDS, MAX_NEED, SIZES, from_param, level_of
from explainer.games.frenzy.pieces import item_chip
from explainer.games.frenzy.rules.box import CUSTOMERS_PER_LEVEL, LEVELS, MAX_VALUE
from explainer.games.frenzy.rules.customers import KINDS
from explainer.games.module import BoxSection
from explainer.text.strings import Words
from explainer.ui.html import aria, classes, h, icon
from explainer.ui.notices import notice
from explainer.ui.page import Visit


def _card_name(t: Words, card: int) -> str:
    return t("frenzy.box.card", level=level_of(card), n=card % CUSTOMERS_PER_LEVEL + 1)


def _name(t: Words, place: Place) -> str:
    part, number = place
    if part == "size":
        return t("frenzy.score.size_pays", n=number)
    return f"{_card_name(t, number)}, {t(f'frenzy.score.field.{part}')}"


def _param(place: Place) -> str:
    """Its name in the address, which holds what was refused there."""
    return "{}-{}".format(*place)


def _field(t: Words, editor: BoxEditor, place: Place, caption: str) -> Markup:
    part, number = place
    entry = h(
        "input",
        id=f"box-{part}-{number}",
        type="text",
        inputmode="numeric",
        enterkeyhint="next",
        autocomplete="off",
        value=editor.refused.get(place, editor.value(place)),
        aria_label=_name(t, place),
        aria_invalid="true" if place in editor.refused else None,
        data_edit=f"{part} {number}",
    )
    return h("label", h("small", caption), entry, cls=f"is-{part}")


def _refusals(t: Words, editor: BoxEditor, *places: Place) -> Iterator[Markup]:
    for place in (place for place in places if place in editor.refused):
        if place[0] == "needs":
            yield notice(t("frenzy.box.refused.needs", most=MAX_NEED), alert=True)
        else:
            text = t("frenzy.box.refused.amount", what=_name(t, place), least=LEAST[place[0]], most=MAX_VALUE)
            yield notice(text, alert=True)


def _customer(t: Words, editor: BoxEditor, number: int) -> Markup:
    card, opened = editor.box.cards[number], editor.opened == number
    marked = editor.refused.keys() & {("reward", number), ("fine", number)}
    half = not (card.customer or marked) and (card.reward is not None or card.fine is not None or card.needs)
    needs = h(
        "button",
        h("span.sr-only", _card_name(t, number), ": ", list_items(card.needs, t)),
        item_row(card.needs) if card.needs else t("frenzy.score.needs"),
        type="button",
        data_do=f"needs {'none' if opened else number}",
        data_once=True,
        aria_expanded=aria(opened),
    )
    return h(
        "div.box-card",
        icon(f"customer{level_of(number)}"),
        [_field(t, editor, (part, number), t(f"frenzy.score.field.{part}")) for part in ("reward", "fine")],
        needs,
        h("small", t("frenzy.box.half")) if half else None,
        id=f"box-card-{number}",
        cls=classes(is_whole=card.customer),
    )


def _palette(t: Words, editor: BoxEditor, number: int) -> Markup:
    items = (
        h(
            "button",
            item_chip(item),
            h("small", t(f"frenzy.face.{kind}")),
            type="button",
            data_do=f"need {number} {item} {editor.box.cards[number].needs.get(item, 0) + 1}",
            data_once=True,
            aria_label=t("frenzy.score.more", what=item_name(item, t)),
        )
        for mark in ("", "+")
        for kind in KINDS
        for item in [kind + mark]
    )
    ends = (
        h("button.button.quiet", t("frenzy.box.clear"), type="button", data_do=f"no_needs {number}"),
        h("button.button", t("frenzy.box.done"), type="button", data_do="needs none"),
    )
    return h("div.box-palette", h("p", t("frenzy.box.needs_help")), items, h("div.row", ends), id="box-palette")


def _pair(t: Words, editor: BoxEditor, cards: range) -> Markup:
    """Two cards, and right under them whatever there is to say about either."""
    places = [(part, card) for card in cards for part in ("reward", "fine", "needs")]
    palette = _palette(t, editor, editor.opened) if editor.opened is not None and editor.opened in cards else None
    return h("div.box-pair", [_customer(t, editor, card) for card in cards], _refusals(t, editor, *places), palette)


def _level(t: Words, editor: BoxEditor, level: int) -> Markup:
    pairs = (_pair(t, editor, CARDS[n : n + 2]) for n in CARDS[::2] if level_of(n) == level)
    return h("div.box-level", h("h3", t("frenzy.box.level", level=level)), pairs)


def _size_card(t: Words, editor: BoxEditor) -> Markup:
    places = [("size", size) for size in SIZES]
    fields = (_field(t, editor, place, t("frenzy.box.size", n=place[1])) for place in places)
    title = h("h3", icon("size"), t("frenzy.box.size_card"))
    return h(
        "div.box-level",
        title,
        h("p.how-to", t("frenzy.box.size_help")),
        h("div.box-sizes", fields),
        _refusals(t, editor, *places),
    )


def _editor(visit: Visit) -> BoxEditor:
    editor = BoxEditor(from_param(visit.box), CARD_NAMES.get(visit.params.get("card", "")))
    for place in AMOUNTS:
        value, typed = editor.value(place), visit.params.get(_param(place))
        if value is None and typed:
            editor.refused[place] = typed[:MAX_TYPED]
        elif value is not None and value < LEAST[place[0]]:  # a link may hold a reward of 0
            editor.refused[place] = str(value)
    for op in visit.ops:
        editor.apply(op)
    return replace(editor, box=from_param(visit.box))


def section(visit: Visit) -> BoxSection:
    t, editor = visit.t, _editor(visit)
    box = editor.box
    count = t("frenzy.box.count", n=len(box.customers), of=len(CARDS), sizes=len(box.size_money))
    body = h(
        "section.box-values",
        h("h2", t("frenzy.box.title")),
        h("p.how-to", t("frenzy.box.help")),
        h("div.felt", [_level(t, editor, level) for level in LEVELS], _size_card(t, editor), data_game="frenzy"),
        h("p.aside", count, " ", t("frenzy.box.lessons")),
        h("a.button.quiet", icon("score"), t("frenzy.box.to_calculator"), href=visit.url("score")),
        id="box-values",
    )
    refused = {_param(place): typed for place, typed in editor.refused.items() if place in AMOUNTS}
    return BoxSection(body, {"card": editor.opened, **refused})
