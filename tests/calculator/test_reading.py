import json
import unicodedata

import pytest

from explainer.games.frenzy.calculator.sheet import MAX_BYTES, Player, Sheet, score, to_json
from explainer.games.frenzy.calculator.sheet.errors import SheetError
from explainer.games.frenzy.calculator.sheet.reading import from_data, read_sheet
from explainer.games.frenzy.rules.scoring import Customer, Tally, Terms
from explainer.text.strings import Words

CLEAN = """{"mode": "extreme", "shop_effects": true, "customers": [{"reward": 9, "needs": {"game+": 1}}],
"players": [{"name": "민수", "net_points": 14, "adjustment": -3, "met": [true]}]}"""
MEANT = Sheet(
    Terms("extreme", shop_effects=True),
    (Customer(9, needs={"game+": 1}),),
    (Player("민수", Tally(net_points=14, adjustment=-3, met=(True,))),),
)


@pytest.mark.parametrize(
    ("file", "totals", "ranks"),
    [
        ("three-way-tie", [31, 31, 31, -7], [1, 2, 3, 4]),
        ("greedy-loses", [22, 18], [1, 2]),
        ("five-friends", [43, 47, 55, 26, 28], [3, 2, 1, 5, 4]),
    ],
)
def test_the_kept_sheets(sheets, file, totals, ranks):
    sheet = read_sheet((sheets / f"{file}.json").read_bytes())
    assert [result.total for result in score(sheet)] == totals
    assert [result.rank for result in score(sheet)] == ranks
    assert read_sheet(to_json(sheet).encode()) == sheet


def test_a_saved_sheet_leaves_defaults_out_and_hangul_readable():
    saved = to_json(Sheet(customers=(Customer(needs={}), Customer()), players=(Player("민수"), Player())))
    assert json.loads(saved) == {"version": 1, "customers": [{"needs": {}}, {}], "players": [{"name": "민수"}, {}]}
    assert "민수" in saved


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp949"])
def test_as_editors_save_it(encoding, newline):
    assert read_sheet(CLEAN.replace("\n", newline).encode(encoding)) == MEANT


def test_a_sheet_copied_from_a_chat():
    assert read_sheet(f"```json\n{CLEAN}\n```".encode()) == MEANT


def test_a_western_windows_file():
    assert read_sheet('{"players": [{"name": "José"}]}'.encode("cp1252")).players[0].name == "José"


TYPED = {
    "14": ['"14"', "14.0", '" 14.00 "', '"１４"', "１４", '"+14"', "1.4e1", '"14원"', '"14,0"', '"014"', "14 /* x */"],
    "-3": ['"−3"', "−3", '"－３"', '"–3"'],
    "net_points": ["NET_POINTS", " net points ", "netPoints", "net-points", "ｎｅｔ＿ｐｏｉｎｔｓ"],
    "game+": ["Game +"],
    "extreme": [" EXTREME ", "Extreme Challenge", "extreme."],
    "true": ['"true"', '" TRUE "', "True", '"yes"', "1"],
    '"민수"': ['" 민수\u00a0"', unicodedata.normalize("NFD", '"민수"'), "“민수”", "'민수'"],
    '"met"': ['"coins": null, "size": "", "items": null, "secret_customers": null,\u3000"met"'],
    "[true]": ["[true,], // served\n"],
}


@pytest.mark.parametrize(("clean", "typed"), [(clean, typed) for clean, ways in TYPED.items() for typed in ways])
def test_as_people_type_it(clean, typed):
    assert read_sheet(CLEAN.replace(clean, typed).encode()) == MEANT


@pytest.mark.parametrize(
    "name", ["*별*", "<b>x</b>", "=1+1", "a // b,]", "True", "“Ｊ” O'Neil", '"\\', "👩‍👧", "가" * 40]
)
def test_a_name_stays_as_typed(name):
    assert read_sheet(json.dumps({"players": [{"name": name}]}, ensure_ascii=False).encode()).players[0].name == name


@pytest.mark.parametrize("met", [None, [], [False], [None, False]])
def test_a_missing_met_is_false(met):
    sheet = from_data({"customers": [{"fine": 1}, {"fine": 2}], "players": [{"met": met}]})
    assert score(sheet)[0].total == -3


def assert_told(data, cause, words):
    with pytest.raises(SheetError) as caught:
        read_sheet(data)
    assert caught.value.cause == cause
    for lang in ("ko", "en"):
        message = caught.value.message(Words(lang))
        assert message.isprintable() and len(message) < 400
        assert all(word in message for word in words), message


def short(value):
    return ascii(value)[:30]


@pytest.mark.parametrize(
    ("fields", "cause", "words"),
    [
        ('"coinz": 1', "misspelt", ["coinz", "“coins”"]),
        ('"remarks": null', "unknown", ["remarks"]),
        ('"coins": 1, "coins": 1', "twice", ["coins"]),
        ('"coins": 1, "Coins ": 2', "twice", ["coins"]),
        ('"coins": 1.5', "fraction", ["coins", "1.5"]),
        ('"coins": 14.0000000000000000001', "fraction", ["coins"]),
        ('"coins": "1.000"', "separator", ["coins"]),
        ('"coins": "1,000"', "separator", ["coins"]),
        *((f'"coins": {bad}', "not_number", ["coins"]) for bad in ("true", "NaN", "-Infinity", '"1²"', '"1 4"', "[1]")),
        *((f'"coins": {bad}', "range", ["coins", "999"]) for bad in ("1000", "9" * 50_000, "1e999999")),
        ('"adjustment": -1000', "range", ["adjustment", "−999"]),
        ('"clerks": -1', "negative", ["clerks"]),
        ('"met": [true]', "met_length", ["met"]),
        ('"met": [false, false, false]', "met_length", ["met"]),
        ('"met": [true, "maybe"]', "not_truth", ["met", "maybe"]),
        ('"met": true', "not_list", ["met"]),
        ('"met": [true, false], "items": {}', "met_and_items", ["met", "items"]),
        ('"items": {}, "secret_customers": [{"needs": {}, "met": false}]', "met_and_items", ["1 › met"]),
        ('"items": {"game": 1}', "no_needs", ["2 › needs"]),
        ('"items": {"games": 1}', "misspelt", ["items", "games"]),
        ('"secret_customers": [{"needs": {"food": -1}}]', "negative", ["1 › needs.food"]),
        ('"secret_customers": [3]', "not_object", ["3"]),
        (f'"secret_customers": {[{}] * 15}', "customers", ["secret_customers", "17", "16"]),
    ],
    ids=short,
)
def test_a_fault_names_the_player_the_field_and_the_cause(fields, cause, words):
    text = f'{{"customers": [{{"needs": {{}}}}, {{}}], "players": [{{}}, {{{fields}, "name": "민수"}}]}}'
    assert_told(text.encode(), cause, ["2", "(민수)", *words])


@pytest.mark.parametrize(
    ("data", "cause", "words"),
    [
        (b"", "empty", []),
        (b"\xef\xbb\xbf \r\n", "empty", []),
        (b"\x89PNG\x81\xff\xff", "encoding", []),
        (b'{\r\n\r\n "players" [{}]}', "json", ["3", "12"]),
        (b'{"players": [{}', "json_ends", ["1", "16"]),
        (b"[" * 100_000, "too_deep", []),
        (b"[]", "not_sheet", []),
        (('{"' + "\u0301\u0316" * 50_000 + '": 1}').encode(), "unknown", ["…"]),
        (b'{"version": 2, "teams": []}', "newer", ["version", "2"]),
        (b'{"version": 0}', "version", ["version"]),
        (b'{"mode": "hard"}', "mode", ["hard", "extreme"]),
        (b"{}", "players", ["players", "5"]),
        (b'{"players": [{}, {}, {}, {}, {}, {}]}', "players", ["6", "5"]),
        (json.dumps({"customers": [{}] * 17}).encode(), "customers", ["17", "16"]),
        (b'{"customers": [{"met": true}]}', "face_up_met", ["met"]),
        (b'{"players": [{"name": "' + b"a" * 41 + b'"}]}', "long_name", ["name", "40"]),
        (rb'{"players": [{"name": ["a"]}]}', "not_text", ["name"]),
        (b'{"players": [{}]}'.ljust(MAX_BYTES + 1), "too_big", ["1 MB"]),
    ],
    ids=short,
)
def test_a_fault_of_the_file(data, cause, words):
    assert_told(data, cause, words)


def test_a_file_at_the_limit_is_read():
    assert read_sheet(b'{"players": [{}]}'.ljust(MAX_BYTES)) == Sheet()
