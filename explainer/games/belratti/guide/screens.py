"""What the guide says in each phase, and what can be entered there."""

from collections.abc import Iterator

from markupsafe import Markup

from explainer.engine.tonight import Tonight
from explainer.games.belratti.guide.board import board
from explainer.games.belratti.guide.picture import picture_fold
from explainer.games.belratti.guide.state import FOLLOWING, SIDES, STOPPING, GuideState, after, offers
from explainer.games.belratti.rules.ids import Rule
from explainer.games.belratti.rules.state import ORDERS
from explainer.games.guide import Guide, GuideScreen, Sitting, Tap, tell
from explainer.text.narration import Narrator
from explainer.text.strings import signed
from explainer.ui.html import Child, aria, h, icon

RULES = {"select": Rule.SELECT_COUNT, "end": Rule.END_WIN}  # of more use at a table than the phase's first rule


def _keys(question: str, keys: Child) -> Markup:
    return h("div.gallery-keys", h("p", question), h("div", keys), role="group", aria_label=question)


def _task(words: Narrator, known: GuideState) -> Child:
    phase = known.phase
    key = f"{phase}_counted" if known.order and phase in ("submit", "select") else phase
    task = h("p.gallery-task", words.say(f"at_table.do.{key}", n=known.order))
    return task, h("p.gallery-note", icon("talk"), h("span", words.say(f"at_table.talk.{phase}")))


def _joker_notes(words: Narrator, known: GuideState) -> Iterator[Child]:
    for joker in known.usable:
        meaning = words.say(f"at_table.joker.{joker}")
        yield h(
            "p.gallery-note", icon(f"joker-{joker}"), h("span", h("b", words.say(f"joker.{joker}"), ":"), " ", meaning)
        )


def _entry(words: Narrator, known: GuideState) -> Iterator[Child]:
    if known.phase == "order":
        yield _keys(words.say("at_table.ask.order"), (tell("button", ("order", str(n)), n) for n in ORDERS))
    if known.steps:
        keys = (tell("button", ("step", step), order) for step, order in sorted(known.steps.items(), reverse=True))
        yield _keys(words.say("at_table.ask.step", n=known.unchanged_order), keys)
    for side in SIDES if known.phase == "review" else ():
        scored = known.scored(side)
        keys = (tell("button", (side, str(n)), n, aria_pressed=aria(n == scored)) for n in known.choices(side))
        yield _keys(words.say(f"at_table.ask.{side}"), keys)


def _joker_back(words: Narrator, known: GuideState) -> Child:
    if known.came_back:
        return h("p.gallery-news", words.say("at_table.back.done", joker=words.say(f"joker.{known.came_back}")))
    if not known.may_come_back:
        return h("p.gallery-news", words.say("event.perfect")) if known.perfect else None
    question = words.say(f"at_table.back.{'perfect' if known.perfect else 'unsure'}", n=known.number_on_back)
    keys = (tell("button.is-wordy", ("back", joker), words.say(f"joker.{joker}")) for joker in known.may_come_back)
    return h("div.gallery-news", _keys(question, keys))


def _between_rounds(words: Narrator, known: GuideState) -> Iterator[Child]:
    yield _joker_back(words, known)
    yield h("ol.gallery-steps", (h("li", step) for step in words.many("at_table.do.next")))
    if not known.belratti.exact:
        yield h("p.gallery-note", words.say("at_table.uncounted"))
        yield tell("button.button.quiet", ("stop",), words.say("at_table.stop_counted"))
    elif known.won:
        yield h("p.gallery-news", words.say("event.play_goes_on", count=known.team.count, limit=known.settings.end_at))


def _result(words: Narrator, known: GuideState) -> Iterator[Child]:
    if known.settings.ends(known.belratti.count) and known.belratti.exact:
        yield h("p", words.say("event.belratti_done", count=known.belratti.count))
    key = (
        f"event.{'won' if known.won else 'lost'}"
        if known.team.exact
        else f"at_table.{'enough' if known.won else 'count_up'}"
    )
    verdict = words.say(key, count=known.team.count, target=known.settings.win_at)
    yield h("p.gallery-result", icon({True: "trophy", False: "forger", None: "score"}[known.won]), verdict)


def _corrections(sitting: Sitting, known: GuideState) -> Child:
    """What a table seldom needs. A correction is taken to be of the last review, where it can be."""
    words, offered = sitting.words, [tap for tap, _ in offers(known)]
    amendments = {tap[1:]: tap for tap in offered if tap[0] == "amend"}
    taps = [amendments.get(tap[1:], tap) for tap in offered if tap[0] == "correct"]

    def key(tap: Tap) -> Markup:
        step = int(tap[2])
        return (
            tell("button", tap, signed(step, plus=True), after=sitting.taps_made)
            if step
            else tell("button.is-wordy", tap, words.say("at_table.right"))
        )

    rows = [_keys(words.say(f"table.{side}"), (key(tap) for tap in taps if tap[1] == side)) for side in SIDES if taps]
    stop = tell("button.button.quiet", ("stop",), words.say("at_table.stop")) if known.phase in STOPPING else None
    deck = (h("p.aside", words.say("at_table.deck")), stop) if stop else None
    summary = words.say(f"at_table.fix.{known.phase}") if rows or stop else ""
    return (
        h("details.fold.small.gallery-fix", h("summary", summary), h("div", rows, deck), id="gallery-fix")
        if summary
        else None
    )


def _now(words: Narrator, known: GuideState) -> Child:
    if known.phase == "end":
        return _result(words, known)
    if known.phase == "next":
        return _between_rounds(words, known)
    return _task(words, known), _entry(words, known), _joker_notes(words, known)


def _coming(words: Narrator, known: GuideState) -> str:
    then = after(known, ("done", known.phase))
    return f"{words.say(f'phase.{then.phase}.title')} · {words.say(f'phase.{then.phase}.note')}" if then else ""


def _onward(words: Narrator, known: GuideState) -> Markup | None:
    """It is quiet where it would skip an entry."""
    if known.phase not in FOLLOWING:
        return None
    skips = known.phase == "order" or (known.phase == "review" and None in map(known.scored, SIDES))
    label = words.say(
        f"at_table.done.{'uncounted' if skips and known.phase == 'review' else known.phase}", n=known.round + 1
    )
    return tell("button.button.quiet" if skips else "button.button", ("done", known.phase), label)


class BelrattiGuide(Guide[GuideState]):
    def start(self, tonight: Tonight) -> GuideState:
        return GuideState.at_start(tonight)

    def after(self, known: GuideState, tap: Tap) -> GuideState | None:
        return after(known, tap)

    def screen(self, sitting: Sitting, known: GuideState) -> GuideScreen:
        words, over = sitting.words, known.phase == "end"
        decided = over and known.won is not None
        return GuideScreen(
            phase=known.phase,
            where=words.say("at_table.round", n=known.round),
            title=words.say("table.won" if known.won else "table.lost") if decided else "",
            rule=Rule.JOKER_REFRESH if known.may_come_back and known.perfect else RULES.get(known.phase, ""),
            board=board(sitting, known),
            now=(_now(words, known), picture_fold(sitting, known) if decided else None, _corrections(sitting, known)),
            coming=_coming(words, known),
            onward=_onward(words, known),
            over=over,
        )
