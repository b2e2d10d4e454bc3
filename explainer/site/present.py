"""/present: the lesson for a whole table on one screen. `slide` is the place, and `captions=one` drops a language."""

from collections.abc import Callable
from dataclasses import replace

from markupsafe import Markup

from explainer.catalog import GAMES
from explainer.site.common.choosing import asked_tonight, choice_chip, chosen_game, game_chooser, tonight_picker
from explainer.site.common.game_pictures import cover
from explainer.teaching.slides import Slide, seconds, slides
from explainer.text.markdown import plain
from explainer.text.strings import Words
from explainer.ui.html import Child, classes, h, icon
from explainer.ui.motion import Moves
from explainer.ui.notices import notice
from explainer.ui.page import Page, Visit
from explainer.ui.rule_links import prose

END = "done"  # in place of a slide's id
ONE_LANGUAGE = "one"


def _captions(visit: Visit) -> str | None:
    return ONE_LANGUAGE if visit.params.get("captions") == ONE_LANGUAGE else None


def _url(visit: Visit, game: str, slide: str, **changed: object) -> str:
    return visit.url("present", **{"game": game, "slide": slide, "captions": _captions(visit), **changed})


def _languages(visit: Visit, game: str, slide: str) -> Markup:
    t = visit.t
    chips = (
        choice_chip(
            f"captions {name}", t(f"present.{name}"), _url(visit, game, slide, captions=one), one == _captions(visit)
        )
        for name, one in (("both", None), ("one", ONE_LANGUAGE))
    )
    return h("div.chips", chips, role="group", aria_label=t("present.captions"))


def _lid(visit: Visit, game: str) -> Markup:
    return h("div.table.felt.title-card", cover(GAMES[game].narrator(visit.t)), data_game=game)


def _in_each_language(visit: Visit, said: Callable[[Words], tuple[str, Child]]) -> Child:
    """A title and what follows it, in the page's language and, unless that was turned off, the other."""
    languages = [visit.t] if _captions(visit) else [visit.t, visit.t.other]
    return [h("div.spoken", h("h1" if t == visit.t else "h2", said(t)[0]), said(t)[1], lang=t.lang) for t in languages]


def _opening(visit: Visit, game: str, shown: tuple[Slide, ...]) -> Child:
    def said(t: Words) -> tuple[str, Child]:
        return t(f"{game}.title"), h(
            "p", t("present.about", n=-(-seconds(shown) // 60)) if shown else t("present.none")
        )

    return (
        notice(visit.t("present.unknown")) if visit.params.get("slide") else None,
        _in_each_language(visit, said),
        tonight_picker(
            visit, asked_tonight(visit, game), lambda other: _url(visit, game, "", tonight=other), folded=True
        ),
    )


def _closing(visit: Visit, game: str) -> Child:
    return (
        _in_each_language(visit, lambda t: (t("present.ready"), h("p", t("present.ready_help")))),
        h("a.rule-link", icon("rules"), visit.t("present.whole"), href=visit.url("rules", game=game)),
    )


def _said(visit: Visit, game: str, slide: Slide) -> Child:
    captions = slide.captions
    return _in_each_language(visit, lambda t: (captions[t.lang].title, prose(visit, game, captions[t.lang].text)))


def _table(visit: Visit, game: str, slide: Slide, turn: int) -> Markup:
    module, moment = GAMES[game], slide.moment
    view, before = (module.rules.view(state, moment.scene.seat) for state in (moment.state, moment.before))
    words = module.narrator(visit.t, moment.scene.seat, moment.scene.deal.tonight)
    return module.table.draw(words, view, before=before, zones=slide.zones, moves=Moves(moment.events, turn))


def _controls(visit: Visit, game: str, stops: list[str], place: int) -> Markup:
    """Back and Next stay under the finger from the first screen to the last."""
    t = visit.t

    def turn(to: int, label: str, rel: str) -> Markup:
        url = _url(visit, game, stops[to])
        return h("a.button", label, cls=classes(quiet=to < place), href=url, rel=rel, id=f"slide-{rel}")

    if place + 1 < len(stops):
        onward = turn(place + 1, t("ui.next" if place else "present.start"), "next")
    else:
        onward = h("a.button", t("present.play"), href=visit.url("table", game=game))
    progress = h("progress", max=len(stops) - 1, value=str(place), aria_label=t("present.progress"))
    back = turn(place - 1, t("present.back"), "prev") if place else None
    return h("div.remote", _languages(visit, game, stops[place]), progress, back, onward)


def page(visit: Visit) -> Page:
    game = chosen_game(visit)
    if not game:
        return game_chooser(visit)
    t, tonight = visit.t, asked_tonight(visit, game)
    visit = replace(visit, tonight=tonight) if "players" in visit.params else visit
    shown, asked = slides(GAMES[game], tonight), visit.params.get("slide", "")
    stops = ["", *(slide.id for slide in shown), END]
    place = stops.index(asked) if asked in stops else 0
    if slide := next((slide for slide in shown if slide.id == asked), None):
        phase = h("p.now-showing", GAMES[game].narrator(t).say(f"phase.{slide.phase}.title"))
        picture, words = _table(visit, game, slide, place), [phase, _said(visit, game, slide)]
    else:
        picture, words = _lid(visit, game), [_closing(visit, game) if place else _opening(visit, game, shown)]
    body = h(
        "div.presenter",
        h("div.stage", picture),
        h("div.subtitles", words, cls=classes(alone=_captions(visit))),
        _controls(visit, game, stops, place),
        data_awake=True,
    )
    params = {"game": game, "slide": asked[:40], "captions": _captions(visit), "tonight": visit.tonight}
    title = f"{t('present.title')} · {t(f'{game}.short_title')}"
    announce = plain(slide.captions[t.lang].text) if slide else ""
    return Page(title, body, params, t("present.description"), game, announce=announce)
