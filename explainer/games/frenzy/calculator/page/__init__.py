"""/score: Frenzy's calculator. The `entry` package applies the taps, and this one draws the screen that results."""

import base64
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from markupsafe import Markup

from explainer.engine.tonight import Tonight
from explainer.games.frenzy.calculator.entry import edits
from explainer.games.frenzy.calculator.entry.address import NAMES, to_params
from explainer.games.frenzy.calculator.entry.calculator_state import CalculatorDefaults, CalculatorState, has_slot
from explainer.games.frenzy.calculator.entry.editor import SheetEditor
from explainer.games.frenzy.calculator.entry.memory import CalculatorMemory, open_sheet, storing_open_sheet
from explainer.games.frenzy.calculator.entry.ops import (
    CalculatorOp,
    GoTo,
    OpenFile,
    PressKey,
    SetSign,
    SetValue,
    Undo,
    parse_op,
)
from explainer.games.frenzy.calculator.entry.screens import (
    INTERIM_SCREENS,
    INTERIM_TAB,
    PLAYER_SCREENS,
    RESULT_SCREENS,
    SETUP_SCREENS,
    CardsScreen,
    ItemsScreen,
    NeedsScreen,
    Screen,
)
from explainer.games.frenzy.calculator.entry.slots import Slot, TickSlot
from explainer.games.frenzy.calculator.entry.trial import is_sandbox
from explainer.games.frenzy.calculator.entry.values import is_entered, read
from explainer.games.frenzy.calculator.page import (
    card_picker,
    customer_screens,
    final_result,
    interim_result,
    number_screens,
    overview,
    picture_screen,
    sandbox,
    screen_layout,
    setup_screen,
    share_screen,
    to_guide,
)
from explainer.games.frenzy.calculator.page.context import GAME, ScreenContext
from explainer.games.frenzy.calculator.report.explanations import ranking, said_of
from explainer.games.frenzy.calculator.sheet.errors import SheetError
from explainer.games.frenzy.calculator.sheet.reading import SETTINGS
from explainer.games.frenzy.own_box import values as own_box
from explainer.games.frenzy.rules.box import Box
from explainer.games.frenzy.rules.final import to_score
from explainer.games.frenzy.rules.game import RULES
from explainer.games.frenzy.rules.scoring import MODES, Customer
from explainer.games.frenzy.rules.state import State
from explainer.text.files import decode
from explainer.ui.html import h
from explainer.ui.notices import notice
from explainer.ui.page import Page, Visit

DRAW: dict[Screen, Callable[[ScreenContext], Markup]] = {
    **dict.fromkeys((*PLAYER_SCREENS, *INTERIM_SCREENS), number_screens.one_number),
    **dict.fromkeys(SETUP_SCREENS, setup_screen.draw),
    Screen.CUSTOMERS: customer_screens.face_up,
    Screen.SERVED: customer_screens.served,
    Screen.SECRET: customer_screens.secret,
    Screen.MONEY: number_screens.size_money,
    Screen.WAGES: number_screens.wages,
    Screen.OVERVIEW: overview.draw,
    Screen.RESULT: final_result.draw,
    Screen.SHARE: share_screen.draw,
    Screen.PICTURE: picture_screen.draw,
    Screen.INTERIM_RESULT: interim_result.draw,
}
SHOWS_PRINTED_VALUES = (Screen.RESULT, Screen.OVERVIEW, Screen.SHARE, Screen.CUSTOMERS, Screen.MONEY, NeedsScreen.kind)


@lru_cache(maxsize=128)
def _tonights_defaults(tonight: Tonight) -> CalculatorDefaults:
    """The engine's own set-up says how many customers lie face up. None of their values is used."""
    dealt: dict[str, State] = {mode: RULES.setup(tonight.with_setting("mode", mode).spec(seed=0))[0] for mode in MODES}
    face_up = {mode: len(to_score(state.customers, state.settings.terms)) for mode, state in dealt.items()}
    terms = dealt[str(tonight.settings["mode"])].settings.terms
    terms = replace(terms, fine_secret=dealt["extreme"].settings.fine_secret)  # ready for a change of mode
    answers = {name: getattr(terms, name) for name, _ in tonight.answers if name in SETTINGS}
    return CalculatorDefaults(edits.blank(terms, [""] * tonight.players, face_up[terms.mode]), face_up, answers=answers)


def defaults_for(visit: Visit, box: Box) -> CalculatorDefaults:
    """The site's box file stands in for what was not entered at /box."""
    defaults, entered = _tonights_defaults(visit.new_game_tonight(RULES)), own_box.from_param(visit.box)
    cards = entered.customers or tuple((c.level, Customer(c.reward, c.fine, c.needs)) for c in box.printed_customers)
    money = entered.size_money or box.printed_size_money
    return replace(defaults, size_money=money, printed_money=money, printed_cards=cards)


def _known_cards(editor: SheetEditor) -> tuple[Customer, ...]:
    """The customers from this browser's earlier sheets, unless the owner's are known."""
    cards = () if editor.base.printed_cards else editor.memory.customers
    return tuple(sorted(cards, key=lambda card: (card.reward, card.fine)))


def _fault(ctx: ScreenContext, editor: SheetEditor) -> str:
    fault = editor.fault
    if fault is None or isinstance(fault, SheetError):
        return fault.message(ctx.t) if fault else ""
    values = dict(fault.values)
    if fault.slot:
        values["what"] = _slot_label(ctx, fault.slot)
    return ctx.t(f"frenzy.score.refused.{fault.cause}", **values)


def _encoding_notice(visit: Visit, ops: list[CalculatorOp | None]) -> str:
    """For a file that has just opened, and isn't Unicode."""
    files = [op.encoded for op in ops if isinstance(op, OpenFile)]
    with suppress(ValueError):  # a file that can't be read has its own message
        if files and (guess := decode(base64.b64decode(files[-1])).guess):
            return visit.t("ui.guessed_encoding", encoding=guess)
    return ""


def _slot_label(ctx: ScreenContext, slot: Slot) -> str:
    """A later tap may have taken the slot away."""
    return ctx.slot_label(slot) if has_slot(ctx.state, slot) else ctx.t("frenzy.score.this_value")


def _description(ctx: ScreenContext) -> str:
    if ctx.state.screen == Screen.INTERIM_RESULT:
        return interim_result.summary(ctx)
    if ctx.missing or edits.is_blank(ctx.state.sheet):
        return ctx.t("frenzy.score.description")
    standings = (
        ctx.t("frenzy.sheet.standing", rank=ctx.results[seat].rank, name=ctx.names[seat], total=ctx.results[seat].total)
        for seat in ranking(ctx.results)
    )
    return " · ".join(standings)


def _announcement(ctx: ScreenContext, before: CalculatorState, op: CalculatorOp | None) -> str:
    """Tells a screen reader what the last op changed, which totals moved, and where the cursor is now."""
    state, said = ctx.state, []
    match op:
        case SetValue():
            slots: list[Slot] = [op.slot]
        case GoTo(slot=None):
            slots = []
        case PressKey() | SetSign() | GoTo():
            slots = [slot for slot in dict.fromkeys([before.cursor, state.cursor]) if slot]
        case Undo():
            slots, said = [], [ctx.t("frenzy.score.undone")]
        case _:
            slots = []
    for slot in slots:
        if has_slot(state, slot):
            value = read(state, slot) if is_entered(state, slot) else ctx.t("frenzy.score.not_entered")
            shown = ctx.t(f"ui.yesno.{'true' if value else 'false'}") if isinstance(slot, TickSlot) else value
            said.append(ctx.t("frenzy.score.holds", what=ctx.slot_label(slot), value=shown))
    for seat, (now, earlier) in enumerate(zip(state.sheet.players, before.sheet.players, strict=False)):
        if now.tally != earlier.tally and ctx.has_total(seat):
            said.append(said_of(ctx.names[seat], "frenzy.score.total_of", ctx.t, total=ctx.results[seat].total))
    return " ".join(said)


def _draw(ctx: ScreenContext) -> Markup:
    match ctx.state.screen:
        case ItemsScreen(seat):
            return customer_screens.items(ctx, seat)
        case NeedsScreen(ref):
            return customer_screens.needs(ctx, ref)
        case CardsScreen(ref):
            return card_picker.draw(ctx, ref)
        case screen:
            return DRAW[screen](ctx)


def _body(ctx: ScreenContext) -> Markup:
    screen = ctx.state.screen
    drawn = _draw(ctx)
    if screen not in RESULT_SCREENS:
        beside = interim_result.board if screen in INTERIM_TAB else overview.board
        aside = h("div.calc-beside", beside(ctx), id="calc-beside") if screen != Screen.OVERVIEW else None
        drawn = h("div.calc-main", drawn, id="calc-main") + (aside or "")
    invented = ctx.state.invented and screen.kind in SHOWS_PRINTED_VALUES
    return h(
        "div.calc",
        screen_layout.tab_bar(ctx),
        notice(h("a.calc-to-box", ctx.t("frenzy.score.invented"), href=ctx.visit.box_url(GAME))) if invented else None,
        h("div.calc-desk", drawn, id="calc-desk"),
        id="calc",
        data_awake=True,
        data_at=str(screen),
    )


def page(visit: Visit, box: Box) -> Page:
    if is_sandbox(visit.params):
        return sandbox.page(visit, defaults_for(visit, box))
    given = {name: visit.params[name] for name in NAMES if name in visit.params}
    if not given and not visit.ops:  # taps on a bare address were made on an empty calculator
        given = dict(open_sheet(visit.memory))
    editor = SheetEditor.open(given, CalculatorMemory.of(visit.memory), defaults_for(visit, box))
    before, broken = editor.state, editor.fault is not None
    ops = [parse_op(words) for words in visit.ops]
    if ops:
        editor.run([op for op in ops if op])
    state = editor.state
    untouched = state.screen in SETUP_SCREENS and edits.is_blank(state.sheet) and not state.has_interim
    ctx = ScreenContext(visit, state, editor.defaults, _known_cards(editor), editor.last if untouched else None)
    ctx = replace(ctx, undo_steps=len(editor.memory.undo), fault=_fault(ctx, editor) or _encoding_notice(visit, ops))
    ctx = replace(ctx, recent=editor.memory.sheets)
    # Until the first tap, an empty calculator keeps its bare address, and a broken link stays as it came.
    as_given = not visit.ops and (broken or not {"sheet", "interim"} & given.keys())
    finished = state.screen == Screen.RESULT and not ctx.missing
    remember = editor.memory.stored() if visit.ops else {}
    if finished and visit.ops:
        remember |= to_guide.once_scored(ctx)
    if not (as_given or state.invented):
        begun = not untouched or any(player.name for player in state.sheet.players)
        remember |= storing_open_sheet(to_params(state) if begun else {})
    return Page(
        ctx.plain(final_result.headline(ctx)) if finished else visit.t("frenzy.score.page_title"),
        _body(ctx),
        given if as_given else to_params(state),
        _description(ctx),
        game=GAME,
        screen=str(state.screen),
        work="invented sheet" if state.invented else "sheet",
        remember=remember,
        announce=_announcement(ctx, before, ops[-1]) if ops else "",
    )
