"""Frenzy on one screen, from reading a card to the winner."""

from collections.abc import Iterator

from explainer.games.frenzy.pieces import ABILITY_ICONS
from explainer.games.frenzy.printed import final_rows, tie_row
from explainer.games.frenzy.rules.ids import Rule
from explainer.games.frenzy.rules.state import State
from explainer.teaching.whole_game import Part, SummaryLine, Teller


def _rounds(tell: Teller[State], loop: str) -> str:
    return tell.say("whole.rounds", title=tell.say(f"loop.{loop}.title"))


def _construction(tell: Teller[State]) -> Iterator[Part]:
    phase = tell.phase
    two = [Rule.PLAYERS_TWO] if tell.kit.tonight.players == 2 else []
    yield Part(
        _rounds(tell, "construction"),
        [
            phase("reveal", Rule.BUILD_REVEAL),
            phase("buy", *two, Rule.BUILD_PAY, Rule.BUILD_REWARD, Rule.BUILD_BUY, Rule.BUILD_BROKE),
            phase("reorder", Rule.BUILD_ORDER),
        ],
    )
    yield Part(
        tell.t("print.heading.between"),
        [phase("interim", Rule.INTERIM_SETS, Rule.INTERIM_WIFI), phase("open", Rule.OPEN_ORDER, Rule.OPEN_START)],
    )


def _opening(tell: Teller[State]) -> Iterator[Part]:
    phase = tell.phase
    yield Part(
        _rounds(tell, "opening"),
        [
            phase("play", Rule.OPEN_PLAY, Rule.OPEN_DIFFER),
            phase("rank", Rule.OPEN_RANK),
            phase("take", Rule.OPEN_TAKE, Rule.OPEN_REWARD, Rule.OPEN_CLERK, Rule.OPEN_CAPACITY),
            _action(tell),
        ],
    )
    abilities = [
        tell.line(tell.say(f"ability.{name}"), mark, "", Rule(f"action.{name}")) for name, mark in ABILITY_ICONS.items()
    ]
    store = tell.line(tell.say("whole.store"), "tokens", "", Rule.ACTION_STORE)
    yield Part(tell.say("whole.tiles"), [*abilities, store])


def _action(tell: Teller[State]) -> SummaryLine:
    claim = [Rule.VARIANT_CHALLENGE] if tell.kit.state.settings.mode == "challenge" else []
    return tell.phase("action", *claim, Rule.ACTION_LIMIT, Rule.ACTION_ABILITY)


def _final(tell: Teller[State]) -> Part:
    say, mode = tell.say, tell.kit.state.settings.mode
    rows, tie = final_rows(tell.t, tell.kit), tie_row(tell.t, tell.kit)
    del rows["adjustment"]  # a line of the score sheet, and no rule of the game
    covers = {"customers": [Rule.FINAL_CUSTOMERS, Rule.FINAL_ONCE]}
    if mode == "extreme":
        covers["secret"] = [Rule.VARIANT_EXTREME, Rule.FINAL_SECRET]
    lines = [
        tell.line(row.name, row.mark, row.text, *covers.get(name, [Rule(f"final.{name}")]))
        for name, row in rows.items()
    ]
    if mode == "challenge":
        lines.append(tell.line(say("kit.heading.customers"), "customer2", say("kit.scoring.claimed"), Rule.FINAL_ONCE))
    return Part(say("kit.scoring.heading"), [*lines, tell.line(tie.name, tie.mark, tie.text, Rule.TIE)])


def parts(tell: Teller[State]) -> Iterator[Part]:
    cards = tell.line("", "game", "", Rule.CARDS), tell.line("", "tip", tell.say("whole.printed"), Rule.PHASES)
    yield Part(tell.say("whole.cards"), cards)
    if not tell.kit.state.settings.short:
        yield from _construction(tell)
    yield from _opening(tell)
    yield _final(tell)
