"""One step of a lesson. The address holds the step, the choice made (`pick`) and a half-made one (`hold`)."""

from collections.abc import Callable

from markupsafe import Markup

from explainer.catalog import GAMES
from explainer.engine.tonight import spelled
from explainer.site.common.choosing import tonight_banner
from explainer.site.common.diagrams import drawn_diagram
from explainer.site.common.resuming import back_to_lesson, places_of
from explainer.site.learn.lesson_list import invitation, lesson_header, lesson_url, onward
from explainer.site.learn.place import after_step
from explainer.teaching.diagram import diagrams
from explainer.teaching.lessons.library import Lesson, core_path, path_for, told, true_at
from explainer.teaching.lessons.replay import Choice, ReplayedStep
from explainer.teaching.lessons.scenario import LAST_PAGE
from explainer.teaching.lessons.showing import phase_shown
from explainer.teaching.places import Places
from explainer.text.markdown import plain
from explainer.text.narration import Narrator
from explainer.ui.html import h
from explainer.ui.motion import Moves
from explainer.ui.notices import notice
from explainer.ui.page import Page, Visit
from explainer.ui.rule_links import event_log, prose, rule_link, ruling_mark
from explainer.ui.step_layout import folded_log, outcome, phase_strip, step_section, task_line
from explainer.ui.table import PHASES, PRACTICE_NOTE
from explainer.ui.taps import Action, Offer, TapPath, Taps


def choice_path(lesson: Lesson, scene: ReplayedStep, choice: Choice) -> TapPath:
    if choice.move:
        return GAMES[lesson.game].table.tap_path(choice.move)
    return (f"{scene.step.shown_as if scene.step.ask else 'answer'}:{choice.id}",)


def choice_offers(lesson: Lesson, index: int, lang: str, action: Callable[[str], Action]) -> list[Offer]:
    scene, labels = lesson.scenes[index], lesson.texts[lang].steps[index].labels
    return [
        Offer(choice_path(lesson, scene, c), action(c.id), "" if c.move or scene.step.ask else labels[c.id])
        for c in scene.choices
    ]


def tone_of(choice: Choice) -> str:
    return "right" if choice.goal else "illegal" if choice.refusal else "other" if choice.move else "wrong"


def _taps(visit: Visit, lesson: Lesson, index: int, picked: Choice | None) -> Taps:
    scene = lesson.scenes[index]
    if picked and not picked.can_choose_again:
        if picked.move:
            return Taps()
        given = choice_offers(lesson, index, visit.t.lang, lambda choice: {})[scene.choices.index(picked)]
        return Taps([given], marks={given.path[0]: "right"})  # the answer stays in sight

    def link(**params: str) -> dict[str, object]:
        return {"href": lesson_url(visit, lesson, scene.step.id, **params), "data_replace": True}

    offers = choice_offers(lesson, index, visit.t.lang, lambda choice: link(pick=choice))
    held = tuple(visit.params.get("hold", "").split())
    taps = Taps(offers, held, lambda path: link(hold=" ".join(path)), eager=True)
    if picked:
        taps.mark_wrong(choice_path(lesson, scene, picked))
    return taps


def _next_button(visit: Visit, lesson: Lesson, index: int) -> Markup:
    if index + 1 < len(lesson.scenes):
        return h("a.button.next", visit.t("ui.next"), href=lesson_url(visit, lesson, lesson.scenes[index + 1].step.id))
    if following := onward(visit, lesson):
        label = visit.t("ui.next_lesson", title=following.texts[visit.t.lang].title)
        return h("a.button.next", label, href=lesson_url(visit, following))
    return h("a.button.next", visit.t("ui.finish"), href=lesson_url(visit, lesson, LAST_PAGE))


def _outcome(visit: Visit, lesson: Lesson, index: int, picked: Choice) -> Markup:
    scene = lesson.scenes[index]
    words = lesson.course.narrator(visit.t, scene.seat, scene.deal.tonight)
    reply = lesson.texts[visit.t.lang].steps[index].replies[picked.id]
    retry = h(
        "a.button.quiet.retry", visit.t("ui.retry"), href=lesson_url(visit, lesson, scene.step.id), data_replace=True
    )
    lines = told(scene, picked.events)
    return outcome(
        visit,
        tone_of(picked),
        f"{scene.step.id}/{picked.id}",
        h("p", words.refusal(picked.refusal)) if picked.refusal else None,
        prose(visit, lesson.game, reply),
        event_log(visit, words, lines) if lines else None,
        h(
            "div.row",
            rule_link(visit, GAMES[lesson.game].rules, scene.reason(picked)),
            _next_button(visit, lesson, index) if picked.goal else retry,
        ),
    )


def _diagram(words: Narrator, phase: str) -> Markup | None:
    """The round that the phase is in, or else the whole game, for a laptop's spare column."""
    loop = next(known.loop for known in words.rules.phases if known.id == phase)
    if not (diagram := diagrams(words).get(loop)):
        return None
    name = words.say(f"loop.{loop}.heading") if loop else words.t("ui.whole_game")
    drawn = drawn_diagram(words.game, diagram, name, lambda node: {"aria_current": "step"} if node == phase else {})
    return h("div.beside", drawn)


def _starts(lesson: Lesson, index: int) -> bool:
    """Whether this is the first step of the core path, or of a side lesson."""
    return not index and lesson not in core_path(lesson.course)[1:]


def _hidden(lesson: Lesson, index: int) -> tuple[str, ...]:
    """The practice set is named once."""
    return (*(lesson.scenes[index].step.hide or ()), *(() if _starts(lesson, index) else (PRACTICE_NOTE,)))


def _tonight_banner(visit: Visit, lesson: Lesson, index: int) -> Markup | None:
    """Tonight's banner is shown only if the lesson was dealt with tonight's settings."""
    scene, tonight = lesson.scenes[index], visit.tonight_for(lesson.game)
    if tonight and not true_at(lesson, scene, tonight):
        dealt, words = scene.deal.tonight, lesson.course.narrator(visit.t)
        played = (s.name for s in dealt.rules.settings if s.applies(dealt.settings))
        differing = (name for name in played if dealt.settings[name] != tonight.settings[name])
        said = (words.say(f"setting.{name}.{spelled(dealt.settings[name])}") for name in differing)
        return notice(visit.t("ui.not_as_tonight", table=" · ".join((visit.t("ui.players", n=dealt.players), *said))))
    tonights = tonight and scene.deal.tonight.players == tonight.players
    return tonight_banner(visit, lesson.game) if tonights and _starts(lesson, index) else None


def _offer_to_continue(visit: Visit, places: Places, lesson: Lesson) -> Markup | None:
    """For the path's first step, which a host's link opens, if the learner has been further."""
    path = path_for(lesson.course, visit.tonight)
    if lesson not in path[:1]:
        return None
    progress, back = places.games[lesson.game].lessons, back_to_lesson(visit, places, lesson.game)
    here = progress.next_lesson(lesson.course, path) == lesson and not progress.next_step(lesson)
    return back.link(visit) if back and not here else None


def step_page(visit: Visit, lesson: Lesson, index: int) -> Page:
    game, scene, text = lesson.course.rules, lesson.scenes[index], lesson.texts[visit.t.lang]
    step, step_text, words = (
        scene.step,
        text.steps[index],
        lesson.course.narrator(visit.t, scene.seat, scene.deal.tonight),
    )
    picked = next((choice for choice in scene.choices if choice.id == visit.params.get("pick")), None)
    solved = picked.goal if picked else not scene.choices
    state, before = (picked.state, scene.state) if picked else (scene.state, scene.previous)
    taps = _taps(visit, lesson, index, picked)
    taps.pointed, hide = step.point, _hidden(lesson, index)
    conceal = () if picked and picked.goal else step.conceal
    moves = Moves(picked.events, int(picked.goal or bool(picked.events))) if picked else Moves(scene.events)
    table = GAMES[lesson.game].table.draw(
        words,
        game.view(state, scene.seat),
        taps,
        game.view(before, scene.seat),
        step.zones,
        conceal,
        moves,
        hide=hide,
    )
    lines = told(scene, scene.events)
    idea, task = step_text.idea_and_task
    prompt = h("div.question", prose(visit, lesson.game, idea), task_line(task))
    phase = None if PHASES in hide else phase_shown(lesson, scene)
    if picked:
        result = _outcome(visit, lesson, index, picked)
    else:
        onward_button = h("div.row", _next_button(visit, lesson, index)) if solved else None
        result = h("div.onward", onward_button, event_log(visit, words, lines) if lines else None)
    events = scene.events + (picked.events if picked else ()) if solved or not step.conceal else ()
    stored, tonight = places_of(visit), visit.tonight_for(lesson.game)
    ours = not tonight or true_at(lesson, scene, tonight)  # the rulings are those for tonight's settings
    body = h(
        "div.lesson.at-table",
        lesson_header(visit, lesson, index),
        None if index or picked else _offer_to_continue(visit, stored, lesson),
        _tonight_banner(visit, lesson, index),
        phase_strip(visit, words, phase) if phase else None,
        step_section(step_text.title, prompt, table, result),
        ruling_mark(visit, game, step.teaches) if solved and step.rule and ours else None,
        folded_log(visit, words, events, step.id),
        _diagram(words, phase) if phase and not picked else None,
    )
    params = {"game": lesson.game, "lesson": lesson.id, "step": step.id, "pick": picked and picked.id}
    params["hold"] = " ".join(taps.held) if "hold" in visit.params else None
    places = after_step(visit, stored, lesson, index, picked)
    title = f"{text.title} · {words.say('short_title')}"
    about = plain(step_text.prompt if index else text.blurb)
    if index == 0 and (invited := invitation(visit, lesson)):
        title, about = invited
    return Page(title, body, params, about, lesson.game, f"{lesson.id}/{step.id}", places.stored_over(stored))
