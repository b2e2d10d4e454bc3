"""A score is never quietly wrong: a tap stays with its player, a switch loses nothing."""

import base64
import csv
import io
import json
import random
import re
import tracemalloc
from dataclasses import replace
from html import unescape

import pytest

from explainer.games.frenzy.calculator.entry import keypad, navigation
from explainer.games.frenzy.calculator.entry.address import from_params, to_params
from explainer.games.frenzy.calculator.entry.calculator_state import CalculatorDefaults
from explainer.games.frenzy.calculator.entry.editor import SheetEditor
from explainer.games.frenzy.calculator.entry.memory import CalculatorMemory
from explainer.games.frenzy.calculator.entry.ops import parse_op
from explainer.games.frenzy.calculator.report.explanations import display_names
from explainer.games.frenzy.calculator.report.export import as_csv
from explainer.games.frenzy.calculator.sheet import MAX_BYTES, Sheet
from explainer.games.frenzy.calculator.sheet.errors import SheetError
from explainer.games.frenzy.calculator.sheet.link import to_param
from explainer.games.frenzy.calculator.sheet.reading import from_data, read_sheet
from explainer.games.frenzy.rules.customers import ITEMS
from explainer.text.strings import Words
from tests.calculator.visitor import Visitor
from tests.support.sweeps import rounds


def opened(*players, **more):
    return Visitor(f"score?sheet={to_param(from_data({'players': list(players), **more}))}")


def typed(v, text):
    return v.do(*(f"type {'enter' if key == ' ' else key}" for key in text))


def attribute(v, name):
    return [unescape(found) for found in re.findall(f'{name}="([^"]*)"', v.html)]


def test_the_final_scoring_asks_for_the_mode_once_and_names_it():
    v = Visitor().do("go interim_setup", "next interim_setup").counts("3210").do("go interim_result")
    assert v.offered[0] == "go setup"  # the Final tab
    assert "The mode and shop effects" in Visitor(v.url).do("go result").text
    v.do("go setup", "mode extreme", "setting shop_effects 1", "next setup", "go interim_result")
    assert v.offered[0] == "go coins"
    assert "Extreme Challenge · With shop effects" in v.do("go result").text and "The mode and" not in v.text
    assert "Standard game · No shop effects" in opened({}).text


def test_a_tie_made_by_a_correction_is_open_until_its_clerks_are_entered():
    v = Visitor().do("players 3", "go interim_wifi").counts("321").do("go interim_coins").keys("1 9 20")
    assert "Opening order: " in v.do("go interim_result", "zeros").page.description
    v.do("set interim.1.wifi 3")
    assert "Player 1, Clerk cards" in v.text and "as many clerks" not in v.text and "no order" in v.page.description
    assert "Player 2, Clerk cards" in v.do("set interim.0.clerks 0").text
    v.do("set interim.1.clerks 0")  # the third player is in no tie
    assert not v.alerts and "Player 1 wins the tie with Player 2: as many clerks, but fewer coins" in v.text


def test_a_keyboard_ends_a_count_with_enter():
    v = typed(Visitor().do("go net"), "12 3 4 5")
    assert (v.values("net_points"), v.page.screen) == ([12, 3, 4, 5], "net")


def test_ticks_and_items_both_return_whatever_came_between():
    v = opened({"coins": 10, "met": [True, True]}, {}, customers=[{"reward": 12}, {"reward": 15}])
    v.do("items 0", "set items.0.game 1", "set player.1.coins 1")
    assert Visitor(v.url).do("by_hand 0").totals == [37, 1]
    assert v.do("by_hand 0", "set met.0.0 0", "items 0").values("items")[0] == {"game": 1}
    assert v.do("drop 2 face.0", "by_hand 0").totals == [25, 1]


def test_a_player_who_joins_late_has_entered_nothing():
    assert "Coins (Player 2)" in opened({"coins": 3}).do("players 2").text


def test_a_link_cut_short_never_opens_as_fully_entered():
    whole = Visitor().do("go coins").keys("7").do("go result").url
    for length in range(len("score?draft=1"), whole.index("&lang"), 3):
        assert Visitor(whole[:length]).alerts


def test_remembered_size_money_is_shown_and_one_tap_from_its_screen():
    v = Visitor().do("players 1", "mode challenge", "go size").counts("2").do("next size").keys("20")
    assert "Size 2: 20 coins" not in v.do("go result", "zeros").text
    v.do("rematch", "go size").counts("2").do("go result", "zeros")
    assert "Size 2: 20 coins" in v.text
    assert v.tap("go money size.2", "key 6", "next").totals == [6] and "Size 2: " not in v.text


def test_a_lower_player_count_keeps_the_others_for_later():
    v = opened({}, {}, {}, {"name": "Jo", "coins": 9, "met": [False, True]}, customers=[{"reward": 1}, {"reward": 5}])
    v.do("set interim.3.wifi 1", "players 3", "go customers", "drop 2")
    v = Visitor(v.url).do("players 4")
    assert (v.sheet.players[3].name, v.totals[3]) == ("Jo", 14) and "interim" in v.params


def test_size_money_corrected_while_a_player_is_away_holds_for_them_too():
    v = opened(*[{"size": 2, "size_money": 20}] * 2).do("players 1", "go money", "key 6", "players 2")
    assert v.totals == [6, 6]


def test_players_keep_their_numbers_when_one_is_removed():
    v = Visitor().do("go coins").keys("1 2 3 4").do("go setup", "mode challenge", "remove 2")
    assert attribute(v, "placeholder") == ["Player 1", "Player 3", "Player 4"]
    assert v.do("go result", "zeros").page.title == "Player 4 wins with 4 coins"
    table, file = attribute(v.do("go share"), "data-content")
    assert "Player 2" not in table and display_names(read_sheet(file.encode()), Words("en"))[2] == "Player 4"
    assert attribute(v.do("rematch"), "placeholder") == ["Player 1", "Player 3", "Player 4"]


def test_namesakes_are_told_apart():
    v = opened({"name": "지민"}, {"name": "지민", "coins": 2})
    assert v.page.title == "지민 (2) wins with 2 coins"
    v.do("go share")
    for text in (attribute(v, "data-content")[0], attribute(v, "data-copy")[-1]):
        assert "지민 (1)" in text and "지민 (2)" in text
    for names in (["Player 2", ""], ["a", "A", "a (2)"]):
        sheet = from_data({"players": [{"name": name} for name in names]})
        assert len({name.lower() for name in display_names(sheet, Words("en"))}) == len(names)


def test_a_bug_is_logged_and_shown_and_a_stale_tap_is_not(monkeypatch, caplog):
    v = Visitor().do("players 2", "go coins", "set player.3.coins 1", "set met.0.7 1", "remove 5", "drop 2", "items 3")
    assert not v.alerts and not caplog.records
    monkeypatch.setattr(keypad, "press", lambda *_: {}["missing"])
    v.do("set player.0.coins 1", "key 5", "set player.1.coins 1")
    assert "one tap was left out" in v.alerts[0] and "KeyError" in caplog.text and v.totals == [1, 1]


def test_a_sandbox_change_too_long_for_a_link_is_refused_with_a_message():
    chance = random.Random(1)

    def guest():
        return {"reward": chance.randrange(999), "needs": {item: chance.randrange(999) for item in ITEMS}}

    v = opened(*({"secret_customers": [guest() for _ in range(16)]} for _ in range(5)))
    assert len(v.params["sheet"]) > 3000
    assert "too long" in v.open(f"{v.url}&at=sandbox").do("set player.0.coins 1").alerts[0] and "was" not in v.params


def test_the_score_tab_returns_to_the_sheet_in_progress():
    v = Visitor().do("go coins").keys("3 5+")
    place = v.url
    assert v.open("rules?game=frenzy&rule=final.coins").open("score").url == place
    assert v.do("new").open("score").url == "score?lang=en"


def test_the_learner_is_spoken_to():
    v = opened({"name": "You", "coins": 4, "clerks": 1}, {"name": "Bo", "coins": 3})
    assert v.page.title == "You win with 3 coins" and "You win the tie with Bo" in v.text
    assert "Your secret customer 1" in v.do("customer secret.0.0").text


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_the_exported_csv_is_answered_with_the_file_to_open(friends, lang):
    table = as_csv(friends, Words(lang))
    for data in (table.encode("utf-8-sig"), table.replace('"', "").encode("cp949")):
        assert "frenzy-sheet.json" in Visitor().do(("file", base64.b64encode(data).decode())).alerts[0]


@pytest.mark.parametrize(
    ("name", "marked"),
    [("1번 테이블", False), ("2nd", False), ("T1", False), ("3월 1일", True), ("1e5", True), ("5 PM", True)],
)
def test_the_csv_marks_only_a_name_that_is_all_number_or_date(name, marked):
    rows = list(csv.reader(io.StringIO(as_csv(from_data({"players": [{"name": name}]}), Words("ko")))))
    assert rows[1][0] == "'" * marked + name


def test_a_megabyte_of_players_is_refused_before_it_is_parsed():
    data = json.dumps({"players": [{}] * (MAX_BYTES // 3 - 9)}, separators=(",", ":")).encode()
    tracemalloc.start()
    with pytest.raises(SheetError, match="too_many"):
        read_sheet(data)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 20 * MAX_BYTES


def own_values(state):
    """What is each player's alone, by their number."""
    return {
        seat.number: (
            player.name,
            replace(
                player.tally,
                size_money=0,
                met=tuple(place for place, met in enumerate(player.tally.met) if met),
                secret_customers=tuple(
                    replace(card, needs=card.needs or None) for card in player.tally.secret_customers
                ),
            ),
            interim,
        )
        for player, interim, seat in zip(state.sheet.players, state.interim, state.draft.seats, strict=True)
    }


def seat_of(slot):
    return getattr(getattr(slot, "customer", slot), "seat", None)


class Tapper:
    """Taps go straight to the editor, and the state goes through its address after each."""

    DEFAULTS = CalculatorDefaults(Sheet(), {"standard": 2, "challenge": 0, "extreme": 3})

    def __init__(self, sheet):
        self.state = from_params({"sheet": to_param(sheet)}, Sheet())

    def do(self, *ops):
        editor = SheetEditor(self.state, CalculatorMemory(), self.DEFAULTS)
        editor.run([parse_op(op.split(" ")) for op in ops])
        assert not editor.fault or editor.fault.cause != "fault"
        self.state = from_params(to_params(editor.state), Sheet())
        assert (self.state.sheet, self.state.draft) == (editor.state.sheet, editor.state.draft)


def random_tap(chance, state):
    """An op, and the seat that it is aimed at."""
    seat, digit = chance.choice(state.seats), chance.randrange(10)
    screen = chance.choice(["coins", "net", "tokens", "size", "secret", "adjustment", "interim_wifi", "interim_coins"])
    slots = navigation.cursor_slots(state)
    at_cursor = [f"key {digit}", f"type {digit}"] * 3 + ["key enter", "key back", "key plus", f"go {screen}"]
    at_seat = [f"set player.{seat}.{field} {digit}" for field in ("size", "clerks")]
    at_seat += [f"set met.{seat}.{digit % 2} 1", f"set secret.{seat}.0.met 1", f"set items.{seat}.game 1"]
    at_seat += [f"{verb} {seat}" for verb in ("items", "by_hand")] + [f"name {seat} N{digit}"]
    at_seat += [f"customer secret.{seat}.{digit % 2}", f"sign {seat} {digit % 2}"]
    at_nobody = [f"players {chance.randint(2, 5)}", f"next {state.screen}", "setting shop_effects 1", "mode extreme"]
    at_nobody += [f"go {state.screen} {slot}" for slot in slots[:2]]
    taps = [(op, seat_of(state.cursor)) for op in at_cursor] + [(op, seat) for op in at_seat]
    taps += [(op, None) for op in at_nobody] + [(f"remove {state.draft.numbers[seat]}", seat)] * (digit < 3)
    return chance.choice(taps)


def there_and_back(chance, state):
    seat, count, terms = chance.choice(state.seats), len(state.seats), state.sheet.terms
    tally = state.sheet.players[seat].tally
    ways = ["items", "by_hand"] if tally.items is None else ["by_hand", "items"]
    return chance.choice(
        [
            [f"players {chance.randint(1, 5)}", f"players {count}"],
            [f"{way} {seat}" for way in ways],
            [f"mode {chance.choice(['standard', 'challenge', 'extreme'])}", f"mode {terms.mode}"],
            [f"setting shop_effects {on:d}" for on in (not terms.shop_effects, terms.shop_effects)],
            [f"set player.{seat}.size {size}" for size in (tally.size + 1, tally.size)],
        ]
    )


@pytest.mark.parametrize("seed", range(rounds(12)))
def test_random_taps_change_nobody_else_and_switches_lose_nothing(friends, seed):
    chance, tapper = random.Random(seed), Tapper(friends)
    if seed % 2:
        tapper.do("rematch", "go customers", "key 9", "go net")
    for _ in range(120):
        before = tapper.state
        op, seat = random_tap(chance, before)
        tapper.do(op)
        after = tapper.state
        earlier, now = own_values(before), own_values(after)
        aimed = None if seat is None else before.draft.numbers[seat]
        assert all(earlier[n] == now[n] for n in earlier.keys() & now.keys() - {aimed}), op
        assert after.cursor == before.cursor or not re.fullmatch(r"(key|type) \d", op), op
        if chance.random() < 0.25:
            for op in (ops := there_and_back(chance, after)):
                tapper.do(op)
            assert own_values(tapper.state) == now, ops
            money = [[player.tally.size_money for player in state.sheet.players] for state in (after, tapper.state)]
            assert all(was in (0, held) for was, held in zip(*money, strict=True)), ops


def test_net_points_have_one_key_for_nine_or_more():
    v = Visitor().do("go net")
    assert re.search(r'data-do="set player.0.net_points 9"[^>]*>9\+<', v.html)
    assert v.counts("9").totals[0] == 28
    assert "9+" not in v.do("go tokens").text
