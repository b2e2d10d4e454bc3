import re
from urllib.parse import urlencode

from hypothesis import given, settings
from hypothesis import strategies as st

from explainer.site.router import show, visit_to
from tests.support.sweeps import rounds


def searched(ops=(), **params):
    return show(visit_to("search?" + urlencode({"lang": "en", **params}), ops=ops))


def test_a_hit_has_the_short_answer_both_languages_and_a_lesson():
    first = searched(q="주제만 틀리면 벨라티 점수인가요").html.split('<ol class="hits">')[1].split("</article>")[0]
    assert "It is discarded and nobody scores." in first
    assert "Right picture, wrong theme" in first and "주제만 틀렸을 때" in first
    assert 'href="learn?game=belratti&amp;lesson=' in first


def test_the_last_edit_wins_and_goes_into_the_address():
    shown = searched((("q", "jok"), ("q", "wages")), q="old")
    assert shown.url == "search?q=wages&lang=en"
    assert 'id="frenzy.final.wages"' in shown.html


def test_answers_follow_tonights_table():
    assert "play on until Belratti has 7 or more" in searched(tonight="belratti-4-end_at.7").html
    assert "every card of a repeated kind drops" in searched(tonight="frenzy-4-all_repeats_drop.true").html


def test_with_no_query_the_glossary_pairs_the_terms():
    assert '<b>Fake</b> <b lang="ko">위작</b>' in searched().html
    assert "위작" not in searched(game="frenzy").html


def test_no_hit_leads_on():
    html = searched(q="dixit", game="frenzy").html
    assert "No rule matches" in html and "search?game=both&amp;q=dixit" in html and "rules?game=frenzy" in html


def test_too_long_a_query_is_refused_and_kept():
    html = searched(q="가" * 101).html
    assert "101 characters, and a search takes up to 100" in html
    assert f'value="{"가" * 101}"' in html


def test_ids_are_unique_where_both_games_have_the_rule():
    ids = re.findall(r' id="([^"]+)"', searched(q="objective").html)
    assert {"belratti.goal", "frenzy.goal"} <= set(ids) and len(ids) == len(set(ids))


TEXT = st.text(max_size=130) | st.text("조커손님 가wifie2<>\"'", max_size=20) | st.just('"><script>')


@settings(derandomize=True, database=None, deadline=None, max_examples=rounds(120))
@given(
    st.dictionaries(st.sampled_from(["q", "game", "lang", "tonight"]), TEXT | st.sampled_from(["frenzy", "frenzy-2"])),
    st.lists(st.lists(TEXT | st.just("q"), min_size=1, max_size=3).map(tuple), max_size=3),
)
def test_any_visit_gives_a_page(params, ops):
    html = searched(tuple(ops), **params).html
    assert html.count("<h1") == 1 and "<script" not in html


def test_a_short_answer_leads_only_where_its_question_was_asked():
    assert "Yes." not in searched(game="belratti", q="when does the game end").html.split("</article>")[0]
    assert "short-answer" in searched(game="belratti", q="do points count in the round that ends the game").html
