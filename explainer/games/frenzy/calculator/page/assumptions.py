"""What a result takes for granted: its rules, the values that nobody entered or that look mistyped, and size money."""

from markupsafe import Markup

from explainer.games.frenzy.calculator.entry import navigation, unanswered
from explainer.games.frenzy.calculator.entry.calculator_state import read
from explainer.games.frenzy.calculator.entry.ops import GoTo, PlainOp
from explainer.games.frenzy.calculator.entry.screens import INTERIM_TAB, Screen
from explainer.games.frenzy.calculator.entry.slots import SizeMoneySlot
from explainer.games.frenzy.calculator.page.context import GAME, ScreenContext
from explainer.games.frenzy.calculator.page.controls import button
from explainer.widgets.html import h
from explainer.widgets.notices import notice

HIGH_COUNT = 11  # the least that a key tapped twice can make
FINAL_COUNTS = (Screen.NET, Screen.TOKENS, Screen.SIZE)
INTERIM_COUNTS = (Screen.INTERIM_WIFI, Screen.INTERIM_GAMES, Screen.INTERIM_FOOD)


def rules_text(ctx: ScreenContext) -> str:
    """Names the mode and the settings that change the score."""
    t, terms = ctx.t, ctx.state.sheet.terms
    settings = ["shop_effects", "fine_secret"] if terms.mode == "extreme" else ["shop_effects"]
    said = [t(f"frenzy.sheet.mode.{terms.mode}")]
    said += [t(f"{GAME}.setting.{name}.{'true' if getattr(terms, name) else 'false'}") for name in settings]
    return " · ".join(said)


def rules_button(ctx: ScreenContext) -> Markup:
    return button("calc-option", GoTo(Screen.SETUP), rules_text(ctx))


def rules_unasked(ctx: ScreenContext) -> Markup | None:
    if ctx.state.draft.rules_asked:
        return None
    check = button("button quiet", GoTo(Screen.SETUP), ctx.t("frenzy.score.doubt.check"))
    return notice(h("span", ctx.t("frenzy.score.doubt.rules")), check)


def _question(ctx: ScreenContext, screen: Screen, seats: list[int]) -> str:
    title = ctx.t(f"frenzy.score.title.{screen.kind}")
    if len(seats) == len(ctx.state.seats):
        return title
    return ctx.t("frenzy.score.doubt.whose", what=title, names=", ".join(ctx.name_marks[seat] for seat in seats))


def not_entered_text(ctx: ScreenContext) -> str:
    """The same as `not_entered` in plain text, or "" if all was entered."""
    listed = " · ".join(_question(ctx, *entry) for entry in unanswered.questions(ctx.state).items())
    return ctx.plain(f"{ctx.t('frenzy.score.doubt.unanswered')} {listed}") if listed else ""


def not_entered(ctx: ScreenContext) -> Markup | None:
    ways = []
    for screen, seats in unanswered.questions(ctx.state).items():
        slots = navigation.cursor_slots(navigation.go(ctx.state, screen))
        slot = slots[seats[0]] if seats[0] and slots and screen != Screen.SECRET else None
        ways.append(
            button("button quiet", GoTo(screen, slot), h("span", ctx.with_names(_question(ctx, screen, seats))))
        )
    if not ways:
        return None
    zeros = button("button", PlainOp.ZEROS, ctx.t("frenzy.score.doubt.zeros"))
    return notice(h("span", ctx.t("frenzy.score.doubt.unanswered")), h("span.calc-unanswered", ways, zeros))


def high_counts(ctx: ScreenContext) -> Markup | None:
    """On the pad for counts, a tap too many ends up as the last player's second digit."""
    state = ctx.state
    ways = [
        button(
            "button quiet", GoTo(screen, slot), h("span", f"{ctx.slot_label(slot)} {read(state, slot)}", translate="no")
        )
        for screen in (INTERIM_COUNTS if state.screen in INTERIM_TAB else FINAL_COUNTS)
        for slot in navigation.cursor_slots(navigation.go(state, screen))[-1:]
        if read(state, slot) >= HIGH_COUNT
    ]
    return notice(h("span", ctx.t("frenzy.score.doubt.high")), h("span.calc-unanswered", ways)) if ways else None


def unticked_secrets(ctx: ScreenContext) -> Markup | None:
    """Where a secret customer can't be fined, an unticked one may be a slip. It may be true, so this is no warning."""
    sheet = ctx.state.sheet
    seats = [
        seat
        for seat, player in enumerate(sheet.players)
        if player.tally.items is None and not all(card.met for card in player.tally.secret_customers)
    ]
    if not seats or sheet.terms.fines(secret=True):
        return None
    said = ctx.t("frenzy.score.doubt.unticked", names=", ".join(ctx.name_marks[seat] for seat in seats))
    check = button("button quiet", GoTo(Screen.SECRET), ctx.t("frenzy.score.doubt.check"))
    return h("p.calc-remark", h("span", ctx.with_names(said)), check)


def size_money(ctx: ScreenContext) -> Markup | None:
    t, assumed = ctx.t, unanswered.assumed_size_money(ctx.state)
    assumed = {size: money for size, money in assumed.items() if ctx.defaults.printed_money.get(size) != money}
    if not assumed:
        return None
    ways = (
        button(
            "button quiet",
            GoTo(Screen.MONEY, SizeMoneySlot(size)),
            t("frenzy.score.doubt.size_pays", n=size, money=money),
        )
        for size, money in assumed.items()
    )
    return notice(h("span", t("frenzy.score.doubt.remembered")), h("span.calc-unanswered", ways))
