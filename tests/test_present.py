"""The presenter. `explainer check` holds its length and its captions at every table."""

import re
import shutil
import tomllib
from dataclasses import replace

import pytest

from explainer.authoring.checks.slides import slide_faults
from explainer.catalog import GAMES, parse_tonight
from explainer.teaching.lessons.library import lessons
from explainer.teaching.slides import slides
from explainer.text.folders import CONTENT, SCENARIOS
from explainer.text.strings import LANGUAGES
from tests.support.pages import drawn

TABLES = [
    "belratti-3",
    "belratti-7-joker_uses.2",
    "frenzy-5",
    "frenzy-2-short.true",
    "frenzy-3-mode.challenge",
    "frenzy-4-mode.extreme-shop_effects.true",
]


def slides_at(tonight):
    table = parse_tonight(tonight)
    return slides(GAMES[table.game], table)


def faults(game, tonight, content=CONTENT):
    table = parse_tonight(tonight)
    return list(slide_faults(game, table, lessons(GAMES[game.id], table), content, SCENARIOS))


def test_the_limits_are_three_and_six_minutes_and_a_longer_talk_is_a_fault():
    assert (GAMES["belratti"].present_minutes, GAMES["frenzy"].present_minutes) == (3, 6)
    (fault,) = faults(replace(GAMES["belratti"], present_minutes=1), "belratti-4")
    assert "more than 1 minutes" in fault


def test_a_caption_that_ignores_a_house_rule_is_a_fault(tmp_path):
    for lang in LANGUAGES:
        (tmp_path / lang / "frenzy").mkdir(parents=True)
        shutil.copy(CONTENT / lang / "frenzy/present.md", tmp_path / lang / "frenzy")
    path = tmp_path / "ko/frenzy/present.md"
    path.write_text(re.sub(r"@!?all_repeats_drop.*\n", "", path.read_text(encoding="utf-8")), encoding="utf-8")
    (fault,) = faults(GAMES["frenzy"], "frenzy-4-all_repeats_drop.true", tmp_path)
    assert str(path) in fault and "no line for all_repeats_drop.true" in fault


@pytest.mark.parametrize("tonight", TABLES)
def test_next_alone_leads_through_every_slide_to_the_guide(tonight):
    page, visited = drawn(f"present?tonight={tonight}&lang=ko"), []
    while onward := [a["href"] for _, a in page.tags if a.get("rel") == "next"]:
        visited += re.findall(r"slide=([\w-]+)", onward[0])
        page = drawn(onward[0])
        assert any("data-awake" in attributes for _, attributes in page.tags)
    assert visited == [*(slide.id for slide in slides_at(tonight)), "done"]
    assert any(href.startswith("table?") and f"tonight={tonight}" in href for href in page.values("href"))


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("tonight", TABLES)
def test_no_term_is_used_before_the_slide_that_shows_it(tonight, lang):
    guide = tomllib.loads((CONTENT / lang / tonight.split("-")[0] / "reference.toml").read_text(encoding="utf-8"))
    talk = " ".join(slide.captions[lang].text for slide in slides_at(tonight)).lower()
    terms = [term["word"].lower() for term in guide["term"].values()]
    firsts = {term: re.search(rf"(\*\*)?(?<!\w){term}", talk) for term in terms if len(term) > 1}
    assert sum(map(bool, firsts.values())) > 10
    assert [term for term, first in firsts.items() if first and not first[1]] == []


def test_captions_come_in_both_languages_or_in_one():
    url = "present?game=belratti&slide=end&tonight=belratti-5-win_at.16&lang=en"
    both, one = drawn(url).text, drawn(f"{url}&captions=one").text
    assert "With 16 points" in both and "16점 이상" in both
    assert "With 16 points" in one and "16점 이상" not in one


def test_the_review_shows_each_of_its_three_outcomes():
    for players in range(3, 8):
        review = next(slide for slide in slides_at(f"belratti-{players}") if slide.id == "review").moment.state.review
        assert [review.count(outcome) for outcome in ("match", "mismatch", "fake")] == [1, 1, 1]


@pytest.mark.parametrize("players", range(3, 8))
def test_next_round_moves_the_roles_one_seat_left_of_the_slide_that_showed_them(players):
    before, after = (slide.moment.state for slide in slides_at(f"belratti-{players}") if "seats" in slide.zones)
    assert set(after.painters) == {(seat + 1) % players for seat in before.painters}


def test_the_short_game_has_no_buying_and_a_link_into_it_starts_over():
    assert not {"buy", "reorder", "interim"} & {slide.phase for slide in slides_at("frenzy-4-short.true")}
    assert "start from the beginning" in drawn("present?tonight=frenzy-4-short.true&slide=market&lang=en").text
