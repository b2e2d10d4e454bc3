"""Every fault is raised as a key with data, and has its sentence in both languages."""

import ast
import copy
import random
import re
from contextlib import suppress
from dataclasses import replace

import pytest

from explainer.authoring.drafts.draft import LessonDraft
from explainer.authoring.drafts.faults import faults, faults_for_every_tonight
from explainer.authoring.drafts.passages import Passage
from explainer.authoring.drafts.saving import opened, shipped
from explainer.catalog import GAMES, parse_tonight
from explainer.engine.faults import FaultError
from explainer.engine.fields import WRONG_ENTRY, WRONG_KIND
from explainer.engine.tonight import Tonight
from explainer.games.frenzy.rules.box import PRACTICE_SET, box_from
from explainer.text.faults import said
from explainer.text.files import MAX_BYTES
from explainer.text.folders import PACKAGE
from explainer.text.strings import LANGUAGES, PLACEHOLDER, Words, all_strings
from explainer.text.toml import parse_toml

EN, KO = Words("en"), Words("ko")
BOX = parse_toml(PRACTICE_SET.read_text(encoding="utf-8"))
# The keys that reach `Fields.fault` in a variable, with the data that they are raised with.
PASSED_ON = (
    {key: {"field"} for key in (*WRONG_KIND.values(), *WRONG_ENTRY.values())}
    | {key: {"field", "name"} for key in ("absent", "upgraded", "stored")}
    | {key: {"n", "found"} for key in ("hand", "deck")}
)


def raised_in_source():
    """Each key that is written in a call of `FaultError` or `Fields.fault`, with the names of its data."""
    for path in PACKAGE.rglob("*.py"):
        source = path.read_text(encoding="utf-8")
        for call in ast.walk(ast.parse(source)) if re.search(r"FaultError\(|\.fault\(", source) else ():
            match call:
                case ast.Call(ast.Name("FaultError"), [key, ast.Dict(names), *_]):
                    data = {name.value for name in names}
                case ast.Call(ast.Name("FaultError"), [key, *_]):
                    data = set()
                case ast.Call(ast.Attribute(attr="fault"), [key], keywords):
                    data = {keyword.arg for keyword in keywords}
                case _:
                    continue
            keys = (key.body, key.orelse) if isinstance(key, ast.IfExp) else (key,)
            yield from ((one.value, data) for one in keys if isinstance(one, ast.Constant))


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_key_has_a_string_that_its_data_fills_and_each_string_a_key(lang):
    raised = [*raised_in_source(), *PASSED_ON.items()]
    written = {key.removeprefix("faults.") for key in all_strings(lang) if re.fullmatch(r"faults\.\w+", key)}
    assert written == {key for key, _ in raised}
    for key, data in raised:
        assert {name for name, _ in PLACEHOLDER.findall(Words(lang).template(f"faults.{key}"))} <= data, key


def draft(game, lesson=None, **step):
    """One step at a new deal for four, sound but for what is given."""
    new = LessonDraft.dealt(Tonight.usual(GAMES[game].rules), 7)
    text = (Passage(title="A", body="B"), Passage("step-1", title="C", body="Look."))
    return replace(new, texts=dict.fromkeys(LANGUAGES, text)).set_step(0, **step).set(**lesson or {})


def raised(read, given):
    with pytest.raises(FaultError) as error:
        read(given)
    return error.value


@pytest.mark.parametrize(
    ("pins", "key", "where"),
    [
        ({"seats": {"1": {"hand": ["game1"]}}}, "hand", ()),
        ({"start": "opening", "round": 5, "deck": ["game1"]}, "deck", ()),
        ({"seats": {"1": {"upgraded": ["game1"]}}}, "upgraded", ("seats.1",)),
        ({"seats": {"1": {"stored": ["t1"]}}}, "stored", ("seats.1",)),
    ],
)
def test_a_set_ups_fault_stands_at_its_step_and_field(pins, key, where):
    (fault,) = faults(draft("frenzy", setup={"players": 4, **pins}))
    assert (fault.step, fault.cause.key, fault.cause.where) == ("step-1", key, where)
    assert said(KO, fault.cause).endswith(KO(f"faults.{key}", **fault.cause.data))


def test_the_places_are_named_from_the_outside_in():
    fault = FaultError("seat", {"seat": 4}, PACKAGE, "one", parse_tonight("frenzy-3-short.true"), ("seats", "hand"))
    places = "step 'one' › 3 players, short.true › seats › hand"
    assert said(EN, fault) == f"{PACKAGE}: {places}: {EN('faults.seat', seat=4)}"


def test_the_table_at_which_a_story_fails_is_named_once():
    story = draft("frenzy", {"tonight": True, "setup": {}, "at": {"players.3+mode.challenge": {"seat": 4}}})
    (fault,) = faults_for_every_tonight(story)
    assert said(EN, fault.cause) == "3 players, mode.challenge: " + EN("faults.seat", seat=4)


@pytest.mark.parametrize(
    ("source", "key", "data"),
    [
        (b"a = 1\nb = ?\n", "toml", {"line": 2, "column": 5}),
        (b"a = 1\na = 2\n", "toml_twice", {"line": 2, "column": 6}),
        (b"a = [", "toml_end", {}),
    ],
)
def test_a_broken_scenario_file_is_refused_with_its_line_and_column(source, key, data):
    fault = raised(opened, [("90-a.toml", source), ("a.md", b"# A"), ("b.md", b"# B")])
    assert said(KO, fault) == "90-a.toml: " + KO(f"faults.{key}", **data)


def test_a_quotation_is_cut_and_stays_on_one_line():
    message = said(EN, raised(box_from, BOX | {"a\n" * MAX_BYTES: 1}))
    assert len(message) < 400 and "\n" not in message and message.endswith("market")


VALUES = [True, 0, 3, -1, 200, 1.5, "", "it's", "0 x", "a: b", "game1", [], [1], [[]], ["t1"], ["0 *"], {}, {"a": []}]
NAMES = ["seat", "setup", "ask", "choices", "expect", "zones", "at", "when", "tonight", "rest", "round", "short", "x y"]


def damaged(sound, chance):
    """With one value, at any depth, removed, replaced or added."""
    tables = [copy.deepcopy(sound)]
    for table in tables:
        tables += [
            v for v in (table.values() if isinstance(table, dict) else table) if isinstance(v, dict | list) and v
        ]
    table = chance.choice([tables[0], *chance.choices(tables, k=5)])
    name = chance.choice(list(table) if isinstance(table, dict) else range(len(table)))
    match chance.randrange(4):
        case 0:
            del table[name]
        case 1 if isinstance(table, dict):
            table[chance.choice(NAMES)] = chance.choice(VALUES)
        case _:
            table[name] = chance.choice(VALUES)
    return tables[0]


def assert_worded(causes):
    assert len({str(cause) for cause in causes}) > 20
    assert not [cause for cause in causes if not re.search("[가-힣]", said(KO, cause))]


@pytest.mark.parametrize(("game", "name"), [("belratti", "joker-swap"), ("frenzy", "store")])
def test_no_fault_of_a_damaged_lesson_stays_in_english(game, name):
    chance, sound, causes = random.Random(1), shipped(game, name), set()
    for _ in range(70):
        with suppress(FaultError):
            causes |= {fault.cause for fault in faults(replace(sound, fields=damaged(sound.fields, chance)))}
    assert_worded(causes)


def test_no_fault_of_a_damaged_box_file_stays_in_english():
    chance, source, causes = random.Random(1), PRACTICE_SET.read_text(encoding="utf-8"), set()
    for turn in range(150):
        at = chance.randrange(len(source))
        mistyped = source[:at] + chance.choice('"[]{},=\n9x') + source[at + 1 :]
        try:
            box_from(damaged(BOX, chance) if turn % 3 else parse_toml(mistyped))
        except FaultError as error:
            causes.add(error)
    assert_worded(causes)
