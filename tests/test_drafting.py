"""A lesson in progress: shipped ones come through unchanged, and a new one passes `explainer check`."""

import pytest

from explainer.catalog import GAMES
from explainer.teaching.lessons.library import lessons
from explainer.web.drafting.faults import faults, lesson_of
from explainer.web.drafting.saving import archive, dumps, loads, opened, shipped, shipped_ids


@pytest.mark.parametrize(("game", "name"), [(game, name) for game in GAMES for name in shipped_ids(game)])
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
