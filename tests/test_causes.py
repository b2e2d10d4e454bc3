"""Every cause that the notebook can meet is worded for the visitor, in strings that only the server holds."""

import copy
import random
import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from explainer.authoring.drafts.causes import CAUSES, said
from explainer.authoring.drafts.draft import DraftError, LessonDraft
from explainer.authoring.drafts.faults import faults, faults_for_every_tonight
from explainer.authoring.drafts.passages import Passage
from explainer.authoring.drafts.saving import opened, shipped
from explainer.catalog import GAMES
from explainer.engine.tonight import Tonight
from explainer.engine.values import SetupError
from explainer.games.belratti.rules.pictures import PICTURES
from explainer.games.belratti.rules.state import HAND_SIZE, THEME_COUNT
from explainer.games.frenzy.rules.box import PRACTICE_SET, box_from
from explainer.offline import bundle
from explainer.text.files import MAX_BYTES, read_text
from explainer.text.folders import PACKAGE
from explainer.text.strings import LANGUAGES, PLACEHOLDER, Words, all_strings
from explainer.text.toml import TomlError, parse_toml

EN, KO = Words("en"), Words("ko")
BOX = parse_toml(PRACTICE_SET.read_text(encoding="utf-8"))
TWO = {"id": "two", "move": "0 order 2", "goal": True}


def draft(game="belratti", body="Look.", reply="", lesson=None, **step):
    """One step at a new deal for four, sound but for what is given."""
    new = LessonDraft.dealt(Tonight.usual(GAMES[game].rules), 7)
    text = (Passage(title="A", body="B"), Passage("step-1", title="C", body=body))
    text += (Passage("step-1", reply, body="D"),) if reply else ()
    return replace(new, texts=dict.fromkeys(LANGUAGES, text)).set_step(0, **step).set(**lesson or {})


def step(**given):
    return lambda: faults(draft(**given))[0].cause


def lesson(**fields):
    return step(lesson=fields)


def option(*others, **fields):
    return step(rule="order.count", reply="two", options=[TWO | fields, *others])


def everywhere(game="belratti", body="Look.", teaches=(), **fields):
    return lambda: faults_for_every_tonight(draft(game, body, lesson=fields, teaches=list(teaches)))[0].cause


def raised(read, given):
    with pytest.raises(ValueError) as error:
        read(given)
    return error.value


def toml(source):
    return lambda: raised(parse_toml, source)


def file(data):
    def provoke():
        with TemporaryDirectory() as folder:
            Path(folder, "a.toml").write_bytes(data)
            return raised(read_text, Path(folder, "a.toml"))

    return provoke


def box(**fields):
    return lambda: raised(box_from, BOX | fields)


def customer(**fields):
    return box(customers=[row | fields if n == 4 else row for n, row in enumerate(BOX["customers"], 1)])


def belratti(**pins):
    return step(setup={"players": 4, **pins})


def frenzy(**pins):
    return step(game="frenzy", setup={"players": 4, **pins})


def seat(start="opening", **pins):
    return frenzy(start=start, seats={"1": pins})


def repeated_step():
    one = draft()
    return faults(one.set(step=one.steps * 2))[0].cause


PROVOKED = {  # how each comes about, and what its message must hold
    "closed": (lambda: raised(read_text, PACKAGE / "absent.toml"), "No such file"),
    "large": (file(b"#" * (MAX_BYTES + 1)),),
    "binary": (file(b"\x81\x8d\xff"),),
    "toml_twice": (toml("a = 1\na = 2\n"), "2", "6"),
    "toml": (toml("a = 1\n\nbb = ?\n"), "3", "6"),
    "toml_end": (toml("a = ["),),
    "nested": (toml("a = " + "[" * 5000),),
    "dotted": (toml("\n\n" + "a." * 50 + "a = 1"), "3", "16"),
    "digits": (toml("\na = " + "9" * 5000), "2"),
    "crowded": (toml("[[a]]\n" * 30_000), "20000"),
    "title": (lambda: faults(draft().set_text("en", body=""))[0].cause,),
    "prompt": (step(body=""),),
    "headings": (step(body="Look.\n\n## More {#more}\nAgain."),),
    "reply": (step(rule="order.count", options=[TWO]), "“two”"),
    "choice": (step(reply="ghost"), "“ghost”"),
    "placeholder": (step(body="{ghost}"), "“ghost”"),
    "link": (step(body="[a](#ghost)"), "“#ghost”"),
    "stray": (step(body="it's **bold"), "“it's **bold”"),
    "move": (step(before=["order 2"]), "“order 2”"),
    "refused": (step(before=["0 order 1"]), "“0 order 1”", "order.count"),
    "no_such_move": (step(before=["0 fly *"]), "“0 fly *”"),
    "until": (step(game="frenzy", setup={"players": 2, "start": "opening", "round": 10}, before=["until a=1"]), "a=1"),
    "option_seat": (option(move="1 order 2"), "“two”", "1", "0"),
    "option_refused": (option(move="0 order 1"), "“two”", "order.count"),
    "option_legal": (option(refused="order.count"), "“two”"),
    "id": (option(id="Two"),),
    "goal": (option(goal=False),),
    "options": (option({"id": "words"}),),
    "rest": (step(rest=True),),
    "ask": (step(ask="round", choices=[1, 1]),),
    "rule": (step(options=[TWO]),),
    "seat": (step(seat=5), "5"),
    "fact": (step(game="frenzy", expect={"ghost": 1}), "“ghost”", "coins.3"),
    "answer": (step(rule="order.count", ask="players", choices=[5, 6]), "“players”", "4"),
    "expect": (step(expect={"players": 6}), "“players”", "6", "4"),
    "zone": (step(zones=["ghost"]), "“ghost”", "jokers"),
    "taps": (
        lambda: (
            faults(
                draft(rule="order.count", reply="two", options=[TWO, TWO | {"id": "again", "goal": False}])
                .set_text("en", "step-1", "again", body="E")
                .set_text("ko", "step-1", "again", body="E")
            )[0].cause
        ),
    ),
    "hidden": (lambda: faults(shipped("belratti", "submit").set_step(0, zones=[]))[0].cause,),
    "replaced": (everywhere("frenzy", teaches=["setup.market"], core=True), "setup.market", "players.2"),
    "dropped": (everywhere("frenzy", teaches=["variant.short"], when=["players.2"]), "2", "variant.short"),
    "phases": (lesson(phases=None),),
    "steps": (repeated_step,),
    "at": (lesson(at={}),),
    "condition": (step(lesson={"tonight": True}, when=["players.9"]), "“players.9”"),
    "continues": (lambda: faults(draft(lesson={"continues": True}).named("first", 0))[0].cause,),
    "untaught": (lesson(teaches=["order.count"]), "order.count"),
    "unasked": (lesson(teaches=[min(GAMES["belratti"].rules.rulebook.unraised)]),),
    "too_long": (everywhere(body="word " * 1000, core=True), "5"),
    "same_id": (lambda: faults(draft().named("order"))[0].cause,),
    "twice": (belratti(themes=["cooking"], deck=["cooking"]), "cooking"),
    "hand": (seat("construction", hand=["game1"]), "0", "1"),
    "deck": (frenzy(start="opening", round=5, deck=["game1"]), "0", "1"),
    "cards": (belratti(themes=list(PICTURES)[:3]), "“themes”", "2", "3"),
    "few_cards": (belratti(points=len(PICTURES) - 4 * HAND_SIZE[4] - THEME_COUNT),),
    "joker": (belratti(used=["ask", "ask"]),),
    "overfull": (seat(shop=[f"game{n}" for n in range(1, 8)]), "seats.1: "),
    "upgraded": (seat(upgraded=["game1"]), "seats.1: ", "“game1”"),
    "stored": (seat(stored=["t1"]), "seats.1: ", "“t1”"),
    "levels": (frenzy(mode="challenge", customers=["c1", "c2"]), "1, 2, 3"),
    "purchases": (
        frenzy(players=2, round=2, order=[0, 1], seats={"0": {"hand": ["game5"]}, "1": {"hand": ["game2"]}}),
        "5, 2",
    ),
    "early_shop": (seat("construction", shop=["game1"]),),
    "order": (frenzy(order=[0, 0]),),
    "short_round": (frenzy(short=True, round=2),),
    "short_tiles": (frenzy(short=True, seats={"1": {"tiles": ["t1"]}}),),
    "version": (box(version=2),),
    "rows": (box(tiles=BOX["tiles"][1:]), "“tiles”", "24", "23"),
    "needs": (customer(needs={}), "customers 4: "),
    "size_money": (box(size_money=[0]), "99"),
    "per_level": (customer(level=2), "4"),
    "unknown": (customer(needs={"tea": 1}), "customers 4 › needs: ", "“tea”", "wifi+"),
    "not_table": (frenzy(seats={"1": 3}), "seats.1: "),
    "missing": (lesson(setup=None), "“setup”"),
    "absent": (step(rule="ghost"), "“rule”", "“ghost”"),
    "numbers": (frenzy(shops=["a"]), "“shops”"),
    "texts": (step(before=[1]), "“before”"),
    "tables": (box(shops=[1]), "“shops”"),
    "number": (customer(fine=1.5), "customers 4: ", "“fine”"),
    "text": (step(ask=1), "“ask”"),
    "switch": (box(practice="no"), "“practice”"),
    "table": (step(expect=1), "“expect”"),
    "list": (step(play="0 order 2"), "“play”"),
    "range": (customer(reward=100), "customers 4: ", "“reward”", "99", "100"),
    "one_of": (step(shown_as="ghost"), "“shown_as”", "“ghost”", "yesno"),
    "setting": (frenzy(mode="ghost"), "“mode”", "extreme"),
}


def says(t, key, message):
    pieces = PLACEHOLDER.split(t.template(f"draft.fault.{key}"))[::3]
    return re.search(".*".join(map(re.escape, pieces)) + "$", message)


def test_each_cause_has_one_string():
    keys = {key.removeprefix("draft.fault.") for key in all_strings("ko") if key.startswith("draft.fault.")}
    assert keys == {*CAUSES, "other"}


@pytest.mark.parametrize("key", CAUSES)
def test_a_cause_from_the_real_check_is_reworded(key):
    provoke, *held = PROVOKED[key]
    cause = provoke()
    for t in (EN, KO):
        message = said(t, cause)
        assert says(t, key, message), cause
        assert all(part in message for part in held), message
        assert "step-1" not in message and "(를)" not in message and "(예요)" not in message


def test_the_table_at_which_a_story_fails_is_named_once():
    cause = everywhere("frenzy", tonight=True, setup={}, at={"players.3+mode.challenge": {"seat": 4}})()
    assert said(EN, cause) == "3 players, mode.challenge: " + EN("draft.fault.seat", seat=4)


def test_a_broken_scenario_file_is_refused_with_its_line_and_column():
    with pytest.raises(DraftError) as refused:
        opened([("90-a.toml", b"a = 1\nb = ?\n"), ("a.md", b"# A"), ("b.md", b"# B")])
    assert refused.value.said(KO) == "90-a.toml: " + KO("draft.fault.toml", line=2, column=5)


@pytest.mark.parametrize("piece", ["a", "a ", "a: ", "' ", " must be ", " to be ", " at frenzy-4"])
def test_a_huge_quotation_is_cut(piece):
    huge = piece * (MAX_BYTES // len(piece))
    for key, provoke in (("unknown", box(**{huge: 1})), ("switch", box(practice=huge))):
        message = said(EN, provoke())
        assert says(EN, key, message) and len(message) < 400
    assert len(said(EN, huge)) < 1000


def test_a_cause_that_is_not_known_is_still_shown():
    assert said(KO, "something new") == KO("draft.fault.other", cause="something new")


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


def assert_reworded(causes):
    assert len(causes) > 20
    assert not [cause for cause in causes if says(KO, "other", said(KO, cause))]


@pytest.mark.parametrize(("game", "name"), [("belratti", "joker-swap"), ("frenzy", "store")])
def test_no_fault_of_a_damaged_lesson_stays_in_english(game, name):
    chance, sound, causes = random.Random(1), shipped(game, name), set()
    for _ in range(70):
        with suppress(DraftError):
            causes |= {fault.cause for fault in faults(replace(sound, fields=damaged(sound.fields, chance)))}
    assert_reworded(causes)


def test_no_fault_of_a_damaged_box_file_stays_in_english():
    chance, source, causes = random.Random(1), PRACTICE_SET.read_text(encoding="utf-8"), set()
    for turn in range(150):
        at = chance.randrange(len(source))
        mistyped = source[:at] + chance.choice('"[]{},=\n9x') + source[at + 1 :]
        try:
            box_from(damaged(BOX, chance) if turn % 3 else parse_toml(mistyped))
        except (SetupError, TomlError) as error:
            causes.add(str(error))
    assert_reworded(causes)


def test_the_offline_copy_leaves_out_the_strings_that_only_the_notebook_reads():
    names = {name.rpartition("/")[2] for name in bundle._site() if name.startswith("content/")}
    assert "notebook_frame.toml" in names and not names & {"draft.toml", "notebook.toml", "box_editor.toml"}
    key = re.compile(
        rf"""["'](\w+\.)?({"|".join(name.removesuffix(".toml") for name in bundle.NOTEBOOK_STRINGS)})\.[\w{{]"""
    )
    readers = [path for path in PACKAGE.rglob("*.py") if key.search(path.read_text(encoding="utf-8"))]
    assert readers
    assert not [p for p in readers if not {"notebook", "drafts", "box_grids", "bundle"} & {p.parent.name, p.stem}]
