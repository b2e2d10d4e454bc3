import random
from dataclasses import fields

import pytest

from explainer.games.frenzy.calculator.sheet import Player, Sheet, link, reading, to_json
from explainer.games.frenzy.calculator.sheet.errors import SheetError
from explainer.games.frenzy.calculator.sheet.link import from_link, from_param, is_link, to_link, to_param
from explainer.games.frenzy.rules.customers import ITEMS
from explainer.games.frenzy.rules.scoring import MODES, Customer, Tally, Terms
from explainer.state.packing import MAX_PACKED, pack

NUMBERS = [field.name for field in fields(Tally) if field.type is int]


def random_sheet(chance):
    def number():
        return chance.choice([0, 0, 1, chance.randint(0, 999)])

    def flag():
        return chance.random() < 0.5

    def items():
        return {item: number() for item in chance.sample(ITEMS, chance.randint(0, 3))}

    def player():
        counts = {field: number() for field in NUMBERS} | {"adjustment": number() - number()}
        if has_needs and flag():
            rest = {"items": items(), "secret_customers": (Customer(number(), number(), items()),) * flag()}
        else:
            secret = Customer(number(), number(), items() if flag() else None, flag())
            rest = {"met": tuple(flag() for _ in face_up), "secret_customers": (secret,) * chance.randint(0, 2)}
        return Player(chance.choice(["", "0", "민수", '<b>"x"</b>', "=1+1"]), Tally(**counts, **rest))

    has_needs = flag()
    face_up = tuple(Customer(number(), number(), items() if has_needs else None) for _ in range(chance.randint(0, 3)))
    terms = Terms(chance.choice(MODES), flag(), flag(), flag())
    return Sheet(terms, face_up, tuple(player() for _ in range(chance.randint(1, 5))))


def test_every_sheet_comes_back_exactly():
    chance = random.Random(1)
    for sheet in (Sheet(), *(random_sheet(chance) for _ in range(300))):
        assert from_param(to_param(sheet)) == sheet
        assert reading.read_sheet(to_json(sheet).encode()) == sheet


def test_the_layout_has_a_place_for_every_field():
    assert {"version", *link.SHEET_ROW} == set(reading.SHEET_FIELDS)
    assert set(link.PLAYER_ROW) == set(reading.PLAYER_FIELDS)
    assert set(link.CUSTOMER_ROW) == set(reading.CUSTOMER_FIELDS)


def test_the_documented_layout():
    rows = '["A",1,2,3,4,5,6,7,[1],[[8,9,1]],10,-11],[0,0,0,0,0,0,0,0,0,0,0,0,{"game":1}]'
    row = f'[[{rows}],[[12,13,0,{{}}]],1,"extreme",false]'
    first = Player("A", Tally(1, 2, 3, 4, 5, 6, 7, 10, -11, (Customer(8, 9, met=True),), (True,)))
    players = (first, Player(tally=Tally(items={"game": 1})))
    assert from_param(pack(row, 1)) == Sheet(Terms("extreme", True, False), (Customer(12, 13, {}),), players)


def test_a_link_once_shared_still_opens(sheets, friends):
    assert from_link((sheets / "five-friends.link").read_text()) == friends


def test_a_usual_sheet_is_short(friends):
    assert len(to_param(friends)) <= 215


def test_a_sheet_at_every_limit_fits():
    chance = random.Random(1)

    def counts(names):
        return {name: chance.randint(100, 999) for name in names}

    def player():
        name = "".join(chr(chance.randint(0x20000, 0x2A6D0)) for _ in range(40))
        secret = tuple(Customer(**counts(["reward", "fine"]), needs=counts(ITEMS)) for _ in range(16))
        return Player(name, Tally(**counts(NUMBERS), secret_customers=secret, items=counts(ITEMS)))

    sheet = Sheet(Terms("challenge", True, False, False), (), tuple(player() for _ in range(5)))
    assert len(to_param(sheet)) <= MAX_PACKED
    assert from_param(to_param(sheet)) == sheet


def test_a_link_cut_short_is_never_another_sheet(friends):
    chance = random.Random(2)
    for sheet in (friends, *(random_sheet(chance) for _ in range(20))):
        whole = to_link(sheet, "http://127.0.0.1:8501/", "ko").removesuffix("&lang=ko")
        for length in range(len(whole)):
            with pytest.raises(SheetError, match=r"link_damaged|link_no_sheet"):
                from_link(whole[:length])


@pytest.mark.parametrize(
    "pasted",
    [
        "  http://127.0.0.1:8501/score?sheet={}&lang=ko\n",
        "<https://example.org/games/score?lang=en&amp;sheet={}>",
        "“example.org/score?sheet={}”",
        "'localhost:8501/score?sheet={}#top'",
        "(see /score?sheet={}.)",
        "/score?sheet=\n  {}",
    ],
)
def test_a_link_as_it_is_pasted(friends, pasted):
    text = pasted.format(to_param(friends))
    assert is_link(text)
    assert from_link(text) == friends


@pytest.mark.parametrize(
    ("param", "cause"),
    [
        (pack("[[[]]]", 2), "link_newer"),
        ("1." + "A" * MAX_PACKED + "z", "link_too_long"),
        (pack("[" * 50_000, 1), "link_damaged"),
        (pack("[[[]],0,0,0,0,0,0]", 1), "link_damaged"),
        (pack("[[[0,1000]]]", 1), "range"),
        (pack("[[[]]]", 1) + "&sheet=" + pack("[[[0,1]]]", 1), "link_two_sheets"),
    ],
    ids=range(6),
)
def test_a_bad_link_says_why(param, cause):
    with pytest.raises(SheetError, match=cause):
        from_link(f"/score?sheet={param}")
