"""/score: Frenzy's calculator. explainer/calculator/ applies the taps, and this package draws what comes of them."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from markupsafe import Markup

from explainer.catalog import GAMES
from explainer.engine.tonight import Tonight
from explainer.games.frenzy.calculator.entry import edits, navigation
from explainer.games.frenzy.calculator.entry.address import NAMES, to_params
from explainer.games.frenzy.calculator.entry.calculator_state import Desk, Kit, is_switch, read
from explainer.games.frenzy.calculator.entry.editor import Sitting
from explainer.games.frenzy.calculator.entry.memory import Memory
from explainer.games.frenzy.calculator.page import (
    customer_screens,
    final_result,
    interim_result,
    number_screens,
    overview,
    screen_layout,
    setup_screen,
    share_screen,
)
from explainer.games.frenzy.calculator.page.context import GAME, Scene
from explainer.games.frenzy.calculator.report.explanations import ranking
from explainer.games.frenzy.calculator.sheet.errors import SheetError
from explainer.games.frenzy.rules.final import to_score
from explainer.games.frenzy.rules.scoring import MODES, Customer
from explainer.games.frenzy.rules.state import State
from explainer.web import options
from explainer.widgets.html import h
from explainer.widgets.notices import notice
from explainer.widgets.page import Page, Visit

DRAW: dict[str, Callable[[Scene], Markup]] = {
    **dict.fromkeys((*navigation.PLAYER_SCREENS, *navigation.INTERIM_SCREENS), number_screens.one_number),
    **dict.fromkeys(("setup", "interim_setup"), setup_screen.draw),
    "customers": customer_screens.face_up,
    "served": customer_screens.served,
    "secret": customer_screens.secret,
    "items": customer_screens.items,
    "needs": customer_screens.needs,
    "cards": customer_screens.cards,
    "money": number_screens.size_money,
    "wages": number_screens.wages,
    "overview": overview.overview,
    "result": final_result.draw,
    "share": share_screen.draw,
    "interim_result": interim_result.draw,
}


@lru_cache(maxsize=128)
def _table_kit(tonight: Tonight) -> Kit:
    """The engine's own set-up says how many customers lie face up. None of their values is used."""
    dealt: dict[str, State] = {
        mode: GAMES[GAME].setup(tonight.with_setting("mode", mode).spec(seed=0))[0] for mode in MODES
    }
    face_up = {mode: len(to_score(state.customers, state.settings.terms)) for mode, state in dealt.items()}
    terms = dealt[str(tonight.settings["mode"])].settings.terms
    return Kit(edits.blank(terms, [""] * tonight.players, face_up[terms.mode]), face_up)


def _kit(visit: Visit) -> Kit:
    kit, box = _table_kit(visit.tonight_for(GAME) or Tonight(GAME)), options.box()
    return kit if box.practice else replace(kit, size_money=dict(enumerate(box.size_money)))


def _cards(memory: Memory) -> tuple[Customer, ...]:
    """The owner's printed customers, or else those that this browser has been told."""
    box = options.box()
    if box.practice:
        return tuple(sorted(memory.customers, key=lambda card: (card.reward, card.fine)))
    return tuple(Customer(card.reward, card.fine, card.needs) for card in box.customers.values())


def _fault(s: Scene, sitting: Sitting) -> str:
    fault = sitting.fault
    if fault is None or isinstance(fault, SheetError):
        return fault.message(s.t) if fault else ""
    values = dict(fault.values)
    if "slot" in values:
        values["what"] = _slot_label(s, str(values["slot"]))
    return s.t(f"frenzy.score.refused.{fault.cause}", **values)


def _slot_label(s: Scene, slot: str) -> str:
    with suppress(LookupError):  # a later tap may have taken the player away
        return s.label(slot)
    return s.t("frenzy.score.this_value")


def _description(s: Scene) -> str:
    if s.desk.screen == "interim_result":
        return interim_result.summary(s)
    if s.unsure or edits.is_blank(s.desk.sheet):
        return s.t("frenzy.score.description")
    standings = (
        s.t("frenzy.sheet.standing", rank=s.results[seat].rank, name=s.names[seat], total=s.results[seat].total)
        for seat in ranking(s.results)
    )
    return " · ".join(standings)


def _announcement(s: Scene, before: Desk) -> str:
    """The value that was last changed, the totals that moved, and the cell that the keys now write to."""
    desk, said = s.desk, []
    match s.visit.ops[-1]:
        case ("add" | "toggle", slot, *_):
            slots = [slot]
        case ("key" | "sign", _) | ("go", _, _):
            slots = list(dict.fromkeys([before.cell, desk.cell]))
        case ("undo",):
            slots, said = [], [s.t("frenzy.score.undone")]
        case _:
            slots = []
    for slot in slots:
        with suppress(LookupError):
            value = read(desk, slot)
            shown = s.t(f"ui.yesno.{'true' if value else 'false'}") if is_switch(slot) else value
            said.append(s.t("frenzy.score.holds", what=s.label(slot), value=shown))
    for seat, (now, earlier) in enumerate(zip(desk.sheet.players, before.sheet.players, strict=False)):
        if now.tally != earlier.tally and seat not in s.unsure:
            said.append(s.t("frenzy.score.total_of", name=s.names[seat], total=s.results[seat].total))
    return " ".join(said)


def _body(s: Scene) -> Markup:
    kind = screen_layout.kind(s)
    drawn = DRAW[kind](s)
    if not kind.endswith("result"):
        beside = interim_result.board if kind in navigation.INTERIM else overview.board
        aside = h("div.calc-beside", beside(s), id="calc-beside") if kind != "overview" else None
        drawn = h("div.calc-main", drawn, id="calc-main") + (aside or "")
    invented = s.desk.invented and kind in ("result", "overview", "share", "customers", "money", "needs")
    return h(
        "div.calc",
        screen_layout.bar(s),
        notice(s.t("frenzy.score.invented")) if invented else None,
        h("div.calc-desk", drawn, id="calc-desk"),
        id="calc",
        data_at=s.desk.screen,
    )


def page(visit: Visit) -> Page:
    given = {name: visit.params[name] for name in NAMES if name in visit.params}
    sitting = Sitting.open(given, Memory.of(visit.memory), _kit(visit))
    before, broken = sitting.desk, sitting.fault is not None
    if visit.ops:
        sitting.run(visit.ops)
    desk = sitting.desk
    untouched = desk.screen.endswith("setup") and edits.is_blank(desk.sheet) and not desk.has_interim
    s = Scene(visit, desk, sitting.kit, _cards(sitting.memory), sitting.last if untouched else None)
    s = replace(s, can_undo=bool(sitting.memory.undo), fault=_fault(s, sitting))
    # Until the first tap, an empty calculator keeps its bare address, and a broken link stays as it came.
    as_given = not visit.ops and (broken or not {"sheet", "interim"} & given.keys())
    finished = desk.screen == "result" and not s.unsure
    return Page(
        s.plain(final_result.headline(s)) if finished else visit.t("frenzy.score.page_title"),
        _body(s),
        given if as_given else to_params(desk),
        _description(s),
        game=GAME,
        screen=desk.screen,
        remember=sitting.memory.stored() if visit.ops else {},
        announce=_announcement(s, before) if visit.ops else "",
    )
