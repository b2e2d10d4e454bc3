import csv
import io

import pytest

from explainer.games.frenzy.calculator.report.explanations import (
    display_names,
    explain,
    explain_tie,
    final_ties,
)
from explainer.games.frenzy.calculator.report.export import as_chat_text, as_csv, as_terminal_text
from explainer.games.frenzy.calculator.sheet import score
from explainer.games.frenzy.calculator.sheet.example import worked_example
from explainer.games.frenzy.calculator.sheet.reading import from_data, read_sheet
from explainer.games.frenzy.rules.scoring import Purchases, Tie, interim_scoring
from explainer.text.strings import PLACEHOLDER, Words, all_strings

KO, EN = Words("ko"), Words("en")


def test_both_languages_have_the_same_strings_and_placeholders():
    korean, english = (
        {
            key: {name for name, _ in PLACEHOLDER.findall(text)}
            for key, text in strings
            if key.startswith("frenzy.sheet.")
        }
        for strings in (all_strings("ko").items(), all_strings("en").items())
    )
    assert korean == english


def test_every_kind_of_line_is_explained():
    player = {"clerks": 1, "upgraded_clerks": 1, "shop_effect": 12, "adjustment": -1, "items": {"game+": 1, "food": 2}}
    customers = [{"needs": {"game": 1, "food": 2}}, {"needs": {"wifi": 1}}, {"needs": {}}]
    players = [player, {"met": [True] * 3, "secret_customers": [{}]}]
    results = score(from_data({"shop_effects": True, "customers": customers, "players": players}))
    interim = interim_scoring([Purchases(2, 3, 2), Purchases()])
    lines = [*results[0].lines, *results[1].lines, *interim.lines[0], *interim.lines[1]]
    assert len({line.key for line in lines}) == 13
    assert all(all(explain(line, KO)) for line in lines)
    assert {explain(line, EN) for line in lines} >= {
        ("Wages", "1 clerk × 1 + 1 upgraded × 2"),
        ("Face-up customer 1", "Served with upgraded board game × 1, food × 2"),
        ("Face-up customer 2", "Not served, so fined"),
        ("Face-up customer 3", "Counts as served: no needs entered"),
        ("Secret customer 1", "Not served, no fine"),
        ("Shop effect", "12, capped at 10"),
        ("Game and food pairs", "3 board games and 2 food: 2 pairs × 3"),
        ("Wi-Fi", "No Wi-Fi card"),
    }


def test_a_final_tie_names_its_step(sheets):
    first, second = final_ties(score(read_sheet((sheets / "three-way-tie.json").read_bytes())), "ABCD", EN)
    assert first.startswith("A wins the tie with B") and "more clerks" in first
    assert second.startswith("B wins the tie with C") and "smaller size" in second
    assert "공동 순위" in final_ties(score(from_data({"players": [{}, {}]})), "AB", KO)[0]


@pytest.mark.parametrize(
    ("step", "english", "korean"),
    [
        ("coins", "fewer coins", "동전이 더 적은 B"),
        ("shop", "shop card number", "낮은 B"),
    ],
)
def test_an_interim_tie_names_its_step(step, english, korean):
    assert english in explain_tie(Tie(1, 0, step), "AB", EN)
    assert korean in explain_tie(Tie(1, 0, step), "AB", KO)


def test_names_are_optional():
    sheet = from_data({"players": [{"name": "*별*"}, {}]})
    assert (display_names(sheet, EN), display_names(sheet, KO)) == (["*별*", "Player 2"], ["*별*", "플레이어 2"])


def test_the_worked_example():
    totals = [12 + 8 + 9 - 4 + 7 + 1 + 5 - 1, 9 + 4 + 9 + 11 + 7 - 3, 15 + 16 - 3 - 4 + 2 + 2]
    assert [(result.total, result.rank) for result in score(worked_example())] == list(
        zip(totals, (2, 1, 3), strict=True)
    )
    assert not any(player.name for player in worked_example().players)


def test_chat_text_goes_from_first_place_down(friends):
    rows = as_chat_text(friends, KO).splitlines()
    assert rows[2:4] == ["1등 박지호: 55원", "동전 23 · 넷 포인트 2 · 공개 손님 23 · 규모 10 · 급여 −3"]


def test_terminal_columns_line_up_under_hangul(friends):
    rows = [row for row in as_terminal_text(friends, KO).splitlines() if "final." in row]
    assert len({sum(1 + ("가" <= letter <= "힣") for letter in row[: row.index("final.")]) for row in rows}) == 1


def csv_rows(sheet):
    return list(csv.reader(io.StringIO(as_csv(sheet, EN)), quoting=csv.QUOTE_NONNUMERIC))


def test_csv_numbers_are_numbers_and_add_up(friends):
    header, *rows = csv_rows(friends)
    assert header[:3] == ["Player", "Rank", "Total"]
    assert rows[4] == ["정도윤", 4, 28, 14, 4, 5, 0, 1, 6, 0, -2]
    assert all(row[2] == sum(row[3:]) for row in rows)


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@x", "007", "1-2", "＝A1", "TRUE", "Mar 1", "$5", "(3)", "#N/A"])
def test_csv_marks_a_name_that_a_spreadsheet_would_convert(name):
    assert csv_rows(from_data({"players": [{"name": name}]}))[1][0] == f"'{name}"


@pytest.mark.parametrize("name", ["민수", "*별*", "<b>x</b>", "May", "Player 2", 'a,"b"'])
def test_csv_leaves_other_names_alone(name):
    assert csv_rows(from_data({"players": [{"name": name}]}))[1][0] == name
