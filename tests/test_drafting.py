"""A lesson in progress: shipped ones come through unchanged, and a new one passes `explainer check`."""

import io
import random
import shutil
import zipfile

import pytest

from explainer.authoring.checks.courses import course_faults
from explainer.authoring.drafts.cells import cells, try_move, with_move, with_move_before, with_step_after
from explainer.authoring.drafts.draft import LessonDraft
from explainer.authoring.drafts.faults import faults, faults_for_every_tonight, lesson_of
from explainer.authoring.drafts.saving import archive, dumps, loads, opened, shipped
from explainer.catalog import GAMES
from explainer.engine.faults import FaultError
from explainer.engine.game import legal_moves
from explainer.engine.tonight import Tonight
from explainer.site.learn.step import phase_shown
from explainer.teaching.lessons.library import lessons
from explainer.text.faults import in_english, said
from explainer.text.files import MAX_BYTES
from explainer.text.folders import CONTENT, SCENARIOS
from explainer.text.strings import LANGUAGES, Words


@pytest.mark.parametrize(("game", "name"), [(game, name) for game in GAMES for name in lessons(GAMES[game])])
def test_a_shipped_lesson_comes_out_replaying_the_same(game, name):
    draft = shipped(game, name)
    again = opened([("lesson.zip", archive(loads(dumps(draft))))])
    assert again == draft
    assert faults(again) == []
    ours, theirs = lesson_of(again), lessons(GAMES[game])[name]
    assert ours.scenes == theirs.scenes
    for lang, text in theirs.texts.items():
        assert (ours.texts[lang].title, ours.texts[lang].blurb) == (text.title, text.blurb)
        assert ours.texts[lang].steps == text.steps


def dealt(game="belratti"):
    return LessonDraft.dealt(Tonight.usual(GAMES[game].rules), 7)


def offering(draft, index, move):
    cell = cells(draft)[index]
    return with_move(draft, cell, try_move(draft, cell.scene.state, move))


def written(game):
    """Two steps from a new deal, each with the first legal move, and every text."""
    draft = dealt(game).add_step()
    for index in (0, 1):
        draft = offering(draft, index, legal_moves(draft.module.rules, cells(draft)[index].scene.state)[0])
    for lang, words in (("ko", "해 보세요."), ("en", "Try it.")):
        for index, step in reversed(list(enumerate(draft.steps))):
            draft = draft.set_text(lang, step["id"], draft.options(index)[0]["id"], body=words)
            draft = draft.set_text(lang, step["id"], title=words, body=words)
        draft = draft.set_text(lang, title=words, body=words)
    return draft


def checked(draft, folder, monkeypatch):
    """What `explainer check` says of the game once the download is unpacked over the repository."""
    monkeypatch.setattr("explainer.authoring.checks.courses.tonights_to_walk", lambda rules: [Tonight.usual(rules)])
    shutil.copytree(CONTENT, folder / "content")
    shutil.copytree(SCENARIOS, folder / "scenarios")
    zipfile.ZipFile(io.BytesIO(archive(draft))).extractall(folder)
    return list(course_faults(draft.module, folder / "content", folder / "scenarios"))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow
def test_a_downloaded_lesson_passes_the_check(game, tmp_path, monkeypatch):
    draft = written(game)
    assert faults_for_every_tonight(draft) == []
    assert checked(draft, tmp_path, monkeypatch) == []


def test_a_fault_is_the_checks_own_and_stands_at_its_step(tmp_path, monkeypatch):
    draft = written("belratti").set_text("ko", "step-2", body="[규칙](#nowhere)")
    (fault,) = faults(draft)
    assert (fault.step, fault.lang) == ("step-2", "ko")
    assert checked(draft, tmp_path, monkeypatch) == [f"{tmp_path / draft.text_path('ko')}: {in_english(fault.cause)}"]
    assert said(Words("ko"), fault.cause) == "“#nowhere” 링크가 가리키는 규칙이 없어요."


def test_every_missing_text_is_named_at_once():
    found = faults(dealt().add_step())
    assert {(f.step, f.lang) for f in found} == {(s, lang) for s in ("", "step-1", "step-2") for lang in LANGUAGES}
    assert {in_english(f.cause) for f in found if f.step} == {"Write this step's prompt."}


def test_a_fault_in_one_passage_hides_none_in_another():
    draft = offering(offering(dealt(), 0, "0 order 2"), 0, "0 order 3").set_text("en", "step-1", "order-3", body="{x}")
    placed = {f.place[1]: f.cause for f in faults(draft) if (f.step, f.lang) == ("step-1", "en")}
    assert placed.keys() == {"", "order-2", "order-3"}
    assert placed["order-2"] == FaultError("reply", {"name": "order-2"})
    assert placed["order-3"] == FaultError("placeholder", {"name": "x"})


def test_an_illegal_move_becomes_a_refused_option_and_the_first_legal_one_the_goal():
    draft = offering(dealt().add_step(), 0, "0 order 1")
    first, second = cells(draft)
    assert first.error.key == "goal" and first.phase == "order" and second.scene is None
    draft = offering(offering(draft, 0, "0 order 2"), 0, "0 order 3")
    assert draft.options(0) == [
        {"id": "order-1", "move": "0 order 1", "refused": "order.count"},
        {"id": "order-2", "move": "0 order 2", "goal": True},
        {"id": "order-3", "move": "0 order 3"},
    ]
    for goal, ordered in (("order-2", 2), ("order-3", 3)):
        later = cells(draft.set_option(0, goal, goal=True))[1]
        assert (later.phase, draft.module.rules.facts(later.scene.state)["order"]) == ("submit", ordered)


def test_a_move_can_lead_to_a_cells_table():
    draft = dealt()
    (cell,) = cells(draft)
    assert cells(with_move_before(draft, cell, try_move(draft, cell.scene.state, "0 order 2")))[0].phase == "submit"


def strips(draft):
    """What the site's player marks at each step, once the lesson is written."""
    for step in draft.steps:
        for lang in LANGUAGES:
            draft = draft.set_text(lang, title="A", body="B")
            for place in draft.places(step["id"]):
                draft = draft.set_text(lang, *place, title="" if place[1] else "C", body="D")
    lesson = lesson_of(draft)
    return [phase_shown(lesson, scene) for scene in lesson.scenes]


def test_the_phase_strip_of_a_new_lesson_follows_the_engine():
    ordered = offering(dealt(), 0, "0 order 2")
    submitting = with_step_after(ordered, 0)
    assert strips(submitting) == ["order", "submit"]
    move = next(iter(legal_moves(submitting.module.rules, cells(submitting)[1].scene.state)))
    assert strips(offering(ordered.add_step(), 1, move)) == ["order", "submit"]
    (cell,) = cells(dealt())
    assert strips(with_move_before(dealt(), cell, try_move(dealt(), cell.scene.state, "0 order 2"))) == ["submit"]


def test_new_ids_take_their_texts_along():
    draft = written("belratti")
    draft = draft.set_option(0, draft.options(0)[0]["id"], id="few").set_step(0, id="first")
    assert draft.text("en", "first", "few").body == "Try it."
    assert faults(draft) == []


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp949"])
def test_three_loose_files_open_as_people_save_them(game, encoding):
    draft = written(game)
    toml, korean, english = (text.replace("\n", "\r\n").encode(encoding) for text in draft.files().values())
    assert opened([("my-lesson.md", korean), ("90-my-lesson (1).toml", toml), ("my-lesson (1).md", english)]) == draft


@pytest.mark.parametrize(
    ("name", "scenario", "cause"),
    [
        ("lesson.toml", "", "file_name"),
        ("90-a.md", "", "three_files"),
        ("90-a.zip", "no archive", "unreadable"),
        ("90-a.toml", "step = [", "toml_end"),
        ("90-a.toml", "step = 3", "unnamed"),
        ("90-a.toml", "[[step]]\nid = 'a'\n" * 41, "too_many"),
        ("90-a.toml", "habits = ['0 *****']", "stars"),
        ("90-a.toml", "habits = [" + "'until round=2'," * 61 + "]", "untils"),
        ("90-a.toml", "a" + ".a" * 14 + " = 1", "deep"),
        ("90-a.toml", f"a = '{'x' * 100_000}'", "too_long"),
        ("90-a.toml", ("[[step]]\nid = 'a'\n" + "[[step.options]]\nid = 'b'\n" * 40) * 5, "passages"),
        ("90-a.toml", "before = [" + "'0 pass'," * 1501 + "]", "values"),
        ("90-a.toml", "habits = [" + "'0 pass'," * 151 + "]", "habits"),
        ("90-a.toml", "#" * (MAX_BYTES + 1), "too_big"),
    ],
    ids=lambda value: value[:12],
)
def test_a_bad_file_is_refused_with_its_cause(name, scenario, cause):
    with pytest.raises(FaultError) as refused:
        opened([(name, scenario.encode()), ("a.md", b"# A"), ("b.md", b"# B")])
    assert refused.value.key == cause
    assert said(Words("ko"), refused.value) != in_english(refused.value)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow
def test_any_value_in_any_field_is_refused_or_named_and_can_be_kept(game):
    chance, sound = random.Random(1), written(game)
    names = ["id", "setup", "seat", "before", "options", "ask", "choices", "play", "expect", "zones", "at", "when"]
    names += ["tonight", "continues", "habits", "phases", "teaches", "rest", "move", "then", "goal", "step"]
    values = [None, True, 9, "", "0 x", [], [1], [[]], ["0 order"], ["until a=1"], {}, {"a": []}, [{"id": "a"}]]
    for _ in range(150):
        field = {chance.choice(names): chance.choice(values)}
        try:
            match chance.randrange(3):
                case 0:
                    draft = sound.set(**field)
                case 1:
                    draft = sound.set_step(chance.randrange(2), **field)
                case _:
                    draft = sound.set_option(0, sound.options(0)[0]["id"], **field)
        except FaultError:
            continue
        assert loads(dumps(draft)) == draft
        if not [said(Words("ko"), fault.cause) for fault in faults(draft)]:
            assert lesson_of(draft).scenes


@pytest.mark.parametrize("game", GAMES)
def test_the_repositorys_own_files_open_without_their_folders(game):
    for name in lessons(GAMES[game]):
        draft = shipped(game, name)
        paths = [SCENARIOS.parent / path for path in draft.files()]
        assert opened([(path.name, path.read_bytes()) for path in paths]) == draft
