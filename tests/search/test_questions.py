import tomllib
from pathlib import Path

import pytest

from explainer.catalog import GAMES
from explainer.site.search import rule_index
from explainer.teaching.rules_text import rule_title
from explainer.teaching.search import glossary
from explainer.teaching.search.index import MAX_QUERY, Hit, QueryTooLongError
from explainer.teaching.search.tokens import meanings, stem, words
from explainer.text.strings import LANGUAGES, Words, all_strings

HERE = Path(__file__).parent


@pytest.mark.parametrize(
    ("path", "count", "needed"),
    [(HERE.parent / "fixtures/questions.toml", 30, 27), (HERE / "more_questions.toml", 40, 36)],
)
def test_table_questions_find_their_rule_in_the_first_three(path, count, needed):
    questions = tomllib.loads(path.read_text(encoding="utf-8"))["question"]
    assert len(questions) == count == 2 * sum(question["lang"] == "ko" for question in questions)
    missed = [
        q["text"]
        for q in questions
        if not {Hit(q["game"], r) for r in q["rules"]} & set(rule_index().search(q["text"])[:3])
    ]
    assert count - len(missed) >= needed, missed


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_title_common_question_and_term_finds_its_rule(game, lang):
    say = GAMES[game].narrator(Words(lang)).say
    asked = [(rule_title(GAMES[game].rules, rule, lang), rule) for rule in GAMES[game].rules.rulebook.ids]
    asked += [(say(f"{entry.key}.question"), entry.rule) for entry in glossary.questions(game)]
    asked += [(say(f"{entry.key}.word"), entry.rule) for entry in glossary.terms(game)]
    assert [text for text, rule in asked if Hit(game, rule) not in rule_index().search(text, game)] == []


@pytest.mark.parametrize(
    ("spellings", "rule"),
    [
        (["wifi", "Wi-Fi", "wi fi", "ＷＩＦＩ", "와이파이", "와이 파이", "와이파이는", "와파"], "interim.wifi"),
        (["넷 포인트", "넷포인트가", "net points", "netpoints", "net poi"], "final.net"),
        (["프렌지 급여", "프랜지급여는", "프랜지 월급", "wages", "salaries"], "final.wages"),
        (["비밀 손님 벌금", "비밀손님벌금", "secret custmer fine", "hidden guest 벌금"], "final.secret"),
        (["\u1103\u1169\u11bc\u110c\u1165\u11b7", "동점이면", "tied"], "tie"),  # 동점, as macOS spells a file's name
    ],
)
def test_spacing_particles_and_spellings(spellings, rule):
    assert {text: rule_index().search(text)[0].rule for text in spellings} == dict.fromkeys(spellings, rule)


def test_naming_a_game_picks_its_rule():
    assert rule_index().search("프랜지 언제 끝나")[0].game == "frenzy"
    assert rule_index().search("밸라티 언제 끝나")[0] == Hit("belratti", "end.trigger")
    assert {hit.game for hit in rule_index().search("cards", "belratti")} == {"belratti"}


@pytest.mark.parametrize(
    ("initials", "rule"),
    [("ㄱㅇ", "final.wages"), ("ㅈㅈ", "action.store"), ("ㅈㅁ", "joker.ask"), ("ㅈㅁ", "order.count")],
)
def test_initials_find_each_term_that_has_them(initials, rule):
    assert rule in [
        hit.rule for hit in rule_index().search(initials, next(g for g in GAMES if rule in GAMES[g].rules.rulebook.ids))
    ]


def test_a_meaning_is_not_read_into_other_words():
    assert "=shop" not in meanings(words("내가 게임"))
    assert meanings(words("them")) == []
    assert len({stem(word) for word in ("play", "plays", "played", "playing")}) == 1


@pytest.mark.parametrize("query", ["", "   ", "?!", "ㅋㅋㅋ", "pizza delivery", "서울 날씨", "the"])
def test_nothing_is_found_for_nothing(query):
    assert rule_index().search(query) == []


def test_the_length_limit():
    assert rule_index().search("joker".ljust(MAX_QUERY))
    with pytest.raises(QueryTooLongError):
        rule_index().search("joker".ljust(MAX_QUERY + 1))


@pytest.mark.parametrize("game", GAMES)
def test_keywords_name_each_rule_and_no_other(game):
    prefix = f"{game}.keywords."
    assert {key.removeprefix(prefix) for key in all_strings("ko") if key.startswith(prefix)} == set(
        GAMES[game].rules.rulebook.ids
    )


@pytest.mark.parametrize(
    ("meant", "typed"),
    [
        ("손님", ["손니", "손ㄴ", "ㅅㄴ", "thssla", "thssl"]),
        ("조커", ["조", "좈", "ㅈㅋ", "whzj", "Whzj", "WHZJ", "wz", "조커ㅋㅋ"]),
        ("와이파이", ["와이팡", "와잎", "와이파", "ㅇㅇㅍㅇ", "ㅇㅇㅍ", "dhkdlvkdl"]),
        ("비밀 손님", ["비밀 손니", "비밀손니", "ㅂㅁ ㅅㄴ", "ㅂㅁㅅㄴ", "qlalf thssla"]),
        ("동점이면 누가 이겨요?", ["ehdwjadlaus snrk dlrudy?"]),
        ("joker", ["ㅓㅐㅏㄷㄱ", "ㅓㅐㅏ"]),
        ("wifi", ["쟈랴"]),
        ("wages", ["ㅈㅁㅎㄷㄴ"]),
    ],
)
def test_half_typed_by_initials_and_in_the_wrong_keyboard_mode(meant, typed):
    found = rule_index().search(meant)
    assert found and [text for text in typed if rule_index().search(text) != found] == []


@pytest.mark.parametrize(
    ("question", "rule"), [("점포 어떻게 늘려", "action.expand"), ("how many cards fit in my shop", "open.capacity")]
)
def test_questions_about_the_shop(question, rule):
    assert rule_index().search(question)[0] == Hit("frenzy", rule)


@pytest.mark.parametrize(
    ("text", "game", "rule"),
    [
        ("how do I get more tokens", "frenzy", "open.take"),
        ("what does the star mean", "frenzy", "cards"),
        ("what are the dots", "frenzy", "cards"),
        ("lightning", "frenzy", "cards"),
        ("별 표시가 뭐예요", "frenzy", "cards"),
        ("번개", "frenzy", "cards"),
        ("how long is the game", "frenzy", "goal"),
        ("how long is the game", "belratti", "goal"),
        ("첫 턴에 뭐 해요", "frenzy", "build.buy"),
    ],
)
def test_what_things_look_like_and_plain_questions_about_the_game(text, game, rule):
    assert Hit(game, rule) in rule_index().search(text, game)[:3]
