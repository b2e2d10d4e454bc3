"""What the guide says in each phase, and what can be entered there."""

from collections.abc import Iterator

from markupsafe import Markup

from explainer.engine.tonight import Tonight
from explainer.games.belratti.guide.board import board
from explainer.games.belratti.guide.picture import picture_fold
from explainer.games.belratti.guide.state import FOLLOWING, SIDES, STOPPING, GuideState, after, offers, start
from explainer.games.belratti.rules.ids import Rule
from explainer.games.belratti.rules.state import ORDERS
from explainer.games.guide import Guide, GuideScreen, Sitting, Tap, tell
from explainer.text.narration import Narrator
from explainer.text.strings import signed
from explainer.ui.html import Child, aria, h, icon

OWN_RULES = {"select": Rule.SELECT_COUNT, "end": Rule.END_WIN}  # of more use at a table than the phase's first rule


def _keys(question: str, keys: Child) -> Markup:
    return h("div.gallery-keys", h("p", question), h("div", keys), role="group", aria_label=question)


def _task(words: Narrator, state: GuideState) -> Child:
    phase = state.phase
    key = f"{phase}_counted" if state.order and phase in ("submit", "select") else phase
    task = h("p.gallery-task", words.say(f"guide.do.{key}", n=state.order))
    return task, h("p.gallery-note", icon("talk"), h("span", words.say(f"guide.talk.{phase}")))


def _joker_notes(words: Narrator, state: GuideState) -> Iterator[Child]:
    for joker in state.usable:
        meaning = words.say(f"guide.joker.{joker}")
        yield h(
            "p.gallery-note", icon(f"joker-{joker}"), h("span", h("b", words.say(f"joker.{joker}"), ":"), " ", meaning)
        )


def _entry(words: Narrator, state: GuideState) -> Iterator[Child]:
    if state.phase == "order":
        yield _keys(words.say("guide.ask.order"), (tell("button", ("order", str(n)), n) for n in ORDERS))
    if state.steps:
        keys = (tell("button", ("step", step), order) for step, order in sorted(state.steps.items(), reverse=True))
        yield _keys(words.say("guide.ask.step", n=state.unchanged_order), keys)
    for side in SIDES if state.phase == "review" else ():
        scored = state.scored(side)
        keys = (tell("button", (side, str(n)), n, aria_pressed=aria(n == scored)) for n in state.choices(side))
        yield _keys(words.say(f"guide.ask.{side}"), keys)


def _joker_back(words: Narrator, state: GuideState) -> Child:
    if state.came_back:
        return h("p.gallery-news", words.say("guide.back.done", joker=words.say(f"joker.{state.came_back}")))
    if not state.may_come_back:
        return h("p.gallery-news", words.say("event.perfect")) if state.perfect else None
    question = words.say(f"guide.back.{'perfect' if state.perfect else 'unsure'}", n=state.number_on_back)
    keys = (tell("button.is-wordy", ("back", joker), words.say(f"joker.{joker}")) for joker in state.may_come_back)
    return h("div.gallery-news", _keys(question, keys))


def _between_rounds(words: Narrator, state: GuideState) -> Iterator[Child]:
    yield _joker_back(words, state)
    yield h("ol.gallery-steps", (h("li", step) for step in words.many("guide.do.next")))
    if not state.belratti.exact:
        yield h("p.gallery-note", words.say("guide.uncounted"))
        yield tell("button.button.quiet", ("stop",), words.say("guide.stop_counted"))
    elif state.won:
        yield h("p.gallery-news", words.say("event.play_goes_on", count=state.team.count, limit=state.settings.end_at))


def _result(words: Narrator, state: GuideState) -> Iterator[Child]:
    if state.settings.ends(state.belratti.count) and state.belratti.exact:
        yield h("p", words.say("event.belratti_done", count=state.belratti.count))
    key = (
        f"event.{'won' if state.won else 'lost'}"
        if state.team.exact
        else f"guide.{'enough' if state.won else 'count_up'}"
    )
    verdict = words.say(key, count=state.team.count, target=state.settings.win_at)
    yield h("p.gallery-result", icon({True: "trophy", False: "forger", None: "score"}[state.won]), verdict)


def _corrections(sitting: Sitting, state: GuideState) -> Child:
    """Controls that are seldom needed. A correction is taken to be of the last review, where it can be."""
    words, offered = sitting.words, [tap for tap, _ in offers(state)]
    amendments = {tap[1:]: tap for tap in offered if tap[0] == "amend"}
    taps = [amendments.get(tap[1:], tap) for tap in offered if tap[0] == "correct"]

    def key(tap: Tap) -> Markup:
        step = int(tap[2])
        return (
            tell("button", tap, signed(step, plus=True), after=sitting.taps_made)
            if step
            else tell("button.is-wordy", tap, words.say("guide.right"))
        )

    rows = [_keys(words.say(f"table.{side}"), (key(tap) for tap in taps if tap[1] == side)) for side in SIDES if taps]
    stop = tell("button.button.quiet", ("stop",), words.say("guide.stop")) if state.phase in STOPPING else None
    deck = (h("p.aside", words.say("guide.deck")), stop) if stop else None
    summary = words.say(f"guide.fix.{state.phase}") if rows or stop else ""
    return (
        h("details.fold.small.gallery-fix", h("summary", summary), h("div", rows, deck), id="gallery-fix")
        if summary
        else None
    )


def _now(words: Narrator, state: GuideState) -> Child:
    if state.phase == "end":
        return _result(words, state)
    if state.phase == "next":
        return _between_rounds(words, state)
    return _task(words, state), _entry(words, state), _joker_notes(words, state)


def _coming(words: Narrator, state: GuideState) -> str:
    then = after(state, ("done", state.phase))
    return f"{words.say(f'phase.{then.phase}.title')} · {words.say(f'phase.{then.phase}.note')}" if then else ""


def _onward(words: Narrator, state: GuideState) -> Markup | None:
    """The main button. It is drawn as a secondary one where it would skip an entry."""
    if state.phase not in FOLLOWING:
        return None
    skips = state.phase == "order" or (state.phase == "review" and None in map(state.scored, SIDES))
    label = words.say(
        f"guide.done.{'uncounted' if skips and state.phase == 'review' else state.phase}", n=state.round + 1
    )
    return tell("button.button.quiet" if skips else "button.button", ("done", state.phase), label)


class BelrattiGuide(Guide[GuideState]):
    def start(self, tonight: Tonight) -> GuideState:
        return start(tonight)

    def after(self, state: GuideState, tap: Tap) -> GuideState | None:
        return after(state, tap)

    def screen(self, sitting: Sitting, state: GuideState) -> GuideScreen:
        words, over = sitting.words, state.phase == "end"
        decided = over and state.won is not None
        return GuideScreen(
            phase=state.phase,
            where=words.say("guide.round", n=state.round),
            title=words.say("table.won" if state.won else "table.lost") if decided else "",
            rule=Rule.JOKER_REFRESH if state.may_come_back and state.perfect else OWN_RULES.get(state.phase, ""),
            board=board(sitting, state),
            now=(_now(words, state), picture_fold(sitting, state) if decided else None, _corrections(sitting, state)),
            coming=_coming(words, state),
            onward=_onward(words, state),
            over=over,
        )
