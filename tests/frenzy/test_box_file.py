"""An owner's box file, made as docs/author/files.md says."""

import re
from dataclasses import astuple

import pytest

from explainer.cli import main
from explainer.games.frenzy.box_file import read_box
from explainer.games.frenzy.box_grids import FrenzyGrids
from explainer.games.frenzy.rules.box import PRACTICE, PRACTICE_SET
from explainer.notebook.box_saving import file_text
from explainer.teaching.practice.position import position_of
from explainer.text.strings import Words
from tests.practice.sittings import address, records, shown
from tests.support.pages import drawn

SOURCE = PRACTICE_SET.read_text(encoding="utf-8")


@pytest.fixture
def use(tmp_path, monkeypatch):
    monkeypatch.setattr(
        "explainer.authoring.checks.faults", list
    )  # the lessons don't depend on the box, and are slow to check

    def write(text, encoding="utf-8"):
        path = tmp_path / "my-box.toml"
        path.write_bytes(text.encode(encoding))
        return path

    return write


def test_its_values_reach_the_practice_game_but_not_the_lessons(use):
    mine = re.sub(r"size_money = .*", "size_money = [41, 42, 43, 44, 45, 46]", SOURCE)
    path = use(mine.replace("practice = true", "practice = false"))
    assert main(["check", "--box", str(path)]) == 0
    first, *_, last = records("frenzy-3", 1)
    assert "Practice set" not in shown(address(first)).html
    end = position_of(last).view
    paid = [line.amount for result in end.results for line in result.lines if line.rule == "final.size"]
    assert paid == [41 + seat.cafe.size for seat in end.seats]
    assert "Practice set" in drawn("learn?game=frenzy&lesson=setup").text


def downloaded(**ticked):
    """The box editor's file of the practice set, with these rows of these tables ticked."""
    rows = FrenzyGrids().practice()
    for table, numbers in ticked.items():
        for number in numbers:
            rows[table][number]["printed"] = True
    return file_text(Words("en"), FrenzyGrids(), rows)


def printed(path):
    box = read_box(str(path))
    return [card.id for card in box.printed_customers], box.printed_size_money


def test_only_ticked_customers_and_sizes_are_printed_ones(use):
    everything = [f"c{n}" for n in range(1, 13)], dict(enumerate([0, 2, 5, 8, 12, 16]))
    assert printed(use(SOURCE)) == ([], {})
    assert printed(use(SOURCE.replace("practice = true", "practice = false"))) == everything
    assert printed(use(downloaded(customers=range(12), sizes=range(10)))) == everything
    some = downloaded(customers=[1, 11], sizes=[4], cards=[0, 2])
    assert printed(use(some)) == (["c2", "c12"], {4: 12})
    assert printed(use(some.replace("reward = 17", "reward = 18"))) == (["c2"], {4: 12})


def test_with_some_rows_ticked_a_practice_game_keeps_its_link_and_its_note(use):
    link = address(next(iter(records("frenzy-3", 1))))
    assert main(["check", "--box", str(use(downloaded(customers=range(12), sizes=range(10))))]) == 0
    assert link == address(next(iter(records("frenzy-3", 1))))
    assert "Practice set" in shown(link).html


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp949"])
def test_it_reads_alike_as_people_save_and_type_it(use, encoding):
    typed = re.sub(r"= (\d+)", r'= "\1"', SOURCE).replace("[0, 2,", '["0", "２",')
    path = use(f"# 우리 집 상자\n{typed}".replace("\n", "\r\n"), encoding)
    assert astuple(read_box(str(path))) == astuple(PRACTICE)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("reward = 7,", "rewrad = 7,", "customers 4: “rewrad” is not a field"),
        ("reward = 7,", 'reward = "many",', "customers 4: Write “reward” as a whole number"),
        ("reward = 7,", "reward = 100,", "customers 4: “reward” must be from 0 to 99"),
        ("{ level = 1,", "{ level = 2,", "4 of each level"),
        ('  { ability = "upgrade", kind = "game" },\n', "", "“tiles” must list 24 entries, but it has 23"),
        ("[0, 2,", "[0, 2.5,", "each entry of “size_money” as a whole number"),
        ("version = 1", "version = ", "line 3"),
    ],
)
def test_a_fault_is_named_by_check_and_stops_the_server(use, capsys, monkeypatch, old, new, cause):
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    path = use(SOURCE.replace(old, new, 1))
    assert (main(["check", "--box", str(path)]), main(["--box", str(path)])) == (1, 2)
    checked, served = capsys.readouterr()
    assert checked.startswith(str(path)) and cause in checked
    assert served == checked
