"""The way from the interim result back to the table guide, which is told the opening order."""

from markupsafe import Markup

from explainer.engine.tonight import Tonight
from explainer.games.frenzy.calculator.entry import unanswered
from explainer.games.frenzy.calculator.page.context import GAME, ScreenContext
from explainer.games.frenzy.calculator.sheet import interim_counts
from explainer.games.frenzy.rules.game import RULES
from explainer.games.frenzy.table_guide import known
from explainer.games.table_guide import pack_taps, unpack_taps
from explainer.teaching.places import table_place
from explainer.text.packing import BrokenLinkError
from explainer.widgets.html import h, icon


def way_back(ctx: ScreenContext) -> Markup | None:
    """Only while this browser's guide waits for the interim scoring of as many players."""
    state, place = ctx.state, table_place(ctx.visit.memory, GAME)
    try:
        table, taps = unpack_taps(place.taps)
    except BrokenLinkError:  # there is none
        return None
    tonight = Tonight.parse(table, {GAME: RULES})
    if not tonight or tonight.players != len(state.seats):
        return None
    now: known.Known | None = known.start(tonight)
    for tap in taps:
        now = now and known.after(now, tap)
    opening = known.opening_tap(interim_counts.score(state.interim).order)
    if not (now and known.after(now, opening)):
        return None
    settled = not unanswered.questions(state) and not any(tie.waits_for for tie in unanswered.interim_ties(state))
    if settled and taps[-1] != opening:
        taps = (*taps, opening)
    url = ctx.visit.url("table", game=GAME, names=place.names, taps=pack_taps(table, taps), tonight=table)
    label = ctx.t("frenzy.at_table.back")
    return h("a.button", icon("flow"), label, href=url, cls=None if settled else "quiet", id="calc-to-guide")
