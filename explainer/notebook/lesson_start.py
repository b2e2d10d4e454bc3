"""Where a lesson comes from: the link, the site's own lessons, a new deal, or files."""

from collections.abc import Callable

import streamlit as st

from explainer.authoring.drafts.draft import LessonDraft
from explainer.authoring.drafts.saving import FILES, loads, opened, shipped
from explainer.catalog import GAMES
from explainer.engine.faults import FaultError
from explainer.engine.tonight import Tonight, spelled
from explainer.engine.values import Fact
from explainer.games.module import AnyModule
from explainer.notebook import lesson_work as work
from explainer.notebook.drawing import literal
from explainer.notebook.lesson_fields import choice
from explainer.notebook.storage import offer_other_tabs, store, stored
from explainer.teaching.lessons.library import lessons
from explainer.text.faults import said
from explainer.text.strings import Words

LINK = "lesson-link"  # the one last followed, so that a reload doesn't open it over the work
OPENED = "lessons-opened"  # each gives the starting points a new key, so that they fold away
MOST_SEED = 999_999


def _linked_game() -> str:
    asked = st.query_params.get("game", "")
    return asked if asked in GAMES else next(iter(GAMES))


def _offer(t: Words, game: str, lesson: str, draft: LessonDraft) -> None:
    """The lesson that the link names opens at once, unless it would take the place of one that was edited."""

    def start() -> None:
        work.start(draft)
        store(LINK, f"{game}/{lesson}")

    if not stored(work.LESSON) or stored(work.AS_OPENED):
        start()
    else:
        st.info(literal(t("notebook.linked", title=lessons(GAMES[game])[lesson].texts[t.lang].title)))
        st.button(t("notebook.open_linked"), key="open-linked", on_click=start)


def draft_in_hand(t: Words) -> LessonDraft:
    """The lesson that the link names, else the stored one, else a new deal."""
    offer_other_tabs(t, work.LESSON, lambda text: _open(lambda: loads(text), edited=True))
    game, lesson = _linked_game(), st.query_params.get("lesson", "")
    try:
        if lesson and stored(LINK) != f"{game}/{lesson}":
            _offer(t, game, lesson, shipped(game, lesson))
    except FaultError as error:
        st.error(literal(said(t, error)))
    try:
        if stored(work.LESSON):
            return work.current()
    except FaultError as error:
        st.error(literal(said(t, error)))
    work.start(LessonDraft.dealt(Tonight.usual(GAMES[game].rules), 1))
    return work.current()


def _open(source: Callable[[], LessonDraft], edited: bool = False) -> None:
    try:
        work.start(source(), edited)
    except FaultError as error:
        st.session_state[work.REFUSED] = ("open", error)
        return
    store(LINK, "")
    st.session_state[OPENED] = st.session_state.get(OPENED, 0) + 1
    if "lesson" in st.query_params:
        del st.query_params["lesson"]


def choose_tonight(t: Words, game: AnyModule, name: str) -> Tonight:
    words, rules = game.narrator(t), game.rules
    counts = choice(t, f"{name}/{game.id}/players", {n: str(n) for n in rules.players}, Tonight.usual(rules).players)
    settings: dict[str, Fact] = {}
    with st.container(horizontal=True, vertical_alignment="bottom"):
        players = st.selectbox(t("ui.player_count"), width=140, **counts)
        with st.popover(t("ui.variants")):
            for setting in rules.settings:
                if setting.applies(settings):
                    named = {value: words.say(f"setting.{setting.name}.{spelled(value)}") for value in setting.values}
                    title = words.say(f"setting.{setting.name}.title")
                    values = choice(t, f"{name}/{game.id}/{setting.name}", named, setting.values[0])
                    settings[setting.name] = st.selectbox(title, **values)
    return Tonight.of(rules, players, settings)


def _new_deal(t: Words, game: AnyModule) -> None:
    with st.container(horizontal=True, vertical_alignment="bottom"):
        seed = st.number_input(t("notebook.seed"), 0, MOST_SEED, 1, key="seed", width=160)
        tonight = choose_tonight(t, game, "deal")
    try:
        game.rules.setup(tonight.spec(seed))
    except FaultError as error:
        st.error(literal(said(t, error)))
        return
    st.button(
        t("notebook.deal"), key="deal", type="primary", on_click=_open, args=(lambda: LessonDraft.dealt(tonight, seed),)
    )


def _sources(t: Words, draft: LessonDraft) -> None:
    titles = {game.id: game.narrator(t).say("title") for game in GAMES.values()}
    games = choice(t, "game", titles, _linked_game() if "game" in st.query_params else draft.game)
    chosen = st.radio(t("notebook.game"), horizontal=True, **games)
    deal, site, files = st.tabs([t(f"notebook.source.{name}") for name in ("deal", "site", "files")])
    with deal:
        _new_deal(t, GAMES[chosen])
    with site:
        names = {lesson.id: lesson.texts[t.lang].title for lesson in lessons(GAMES[chosen]).values()}
        lesson = st.selectbox(t("ui.lesson"), names, format_func=names.__getitem__, key=f"{t.lang}/{chosen}/shipped")
        st.button(t("notebook.open"), key="open", on_click=_open, args=(lambda: shipped(chosen, lesson),))
    with files:
        uploads = st.file_uploader(
            t("notebook.upload"), ["zip", "toml", "md"], accept_multiple_files=True, key="files", max_upload_size=FILES
        )
        read = (lambda: opened((file.name, file.getvalue()) for file in uploads),)
        st.button(t("notebook.open"), key="open-files", disabled=not uploads, on_click=_open, args=read)
    work.refusal(t, "open")
    st.caption(t("notebook.set_aside_help"))
    if aside := stored(work.SET_ASIDE):
        st.button(t("notebook.set_aside"), key="set-aside", on_click=_open, args=(lambda: loads(aside), True))


def starting_points(t: Words, draft: LessonDraft) -> None:
    opened_before = st.session_state.get(OPENED, 0)
    other_game = not opened_before and st.query_params.get("game", draft.game) != draft.game
    with st.container(key=f"start-{opened_before}"), st.expander(t("notebook.start"), expanded=other_game):
        _sources(t, draft)
