import io
import json
import sys

import pytest

from explainer.games.frenzy.calculator.command import run_score
from explainer.games.frenzy.calculator.sheet import MAX_BYTES

SITE = "http://127.0.0.1:8501/"


@pytest.fixture
def run(monkeypatch):
    def run(source, output="json", lang="en", stdin=None, encoding="utf-8"):
        out, err = (io.TextIOWrapper(io.BytesIO(), encoding, write_through=True) for _ in range(2))
        with monkeypatch.context() as patch:
            for name, stream in {
                "stdin": io.TextIOWrapper(stdin or io.BytesIO()),
                "stdout": out,
                "stderr": err,
            }.items():
                patch.setattr(sys, name, stream)
            status = run_score(str(source), output, lang, SITE)
            taken = sys.stdin.buffer.tell()
        assert taken <= MAX_BYTES + 1
        return status, out.buffer.getvalue().decode(encoding), err.buffer.getvalue().decode(encoding)

    return run


def test_json_has_the_promised_shape(run, sheets):
    status, out, err = run(sheets / "three-way-tie.json")
    players = json.loads(out)["players"]
    assert (status, err) == (0, "")
    assert [(p["name"], p["total"], p["rank"]) for p in players] == [
        ("A", 31, 1),
        ("B", 31, 2),
        ("C", 31, 3),
        ("D", -7, 4),
    ]
    assert all(sum(line["amount"] for line in p["lines"]) == p["total"] for p in players)
    assert {"rule": "final.shop", "amount": 10} in players[1]["lines"]


def test_a_file_its_link_and_standard_input_agree(run, sheets):
    path = sheets / "greedy-loses.json"
    link = run(path, "link", "ko")[1]
    assert link.startswith(f"{SITE}score?sheet=1.") and link.strip().endswith("&lang=ko")
    assert run(path) == run(f" <{link}> ") == run(link.removeprefix("http://"))
    assert run(path) == run("-", stdin=io.BytesIO(path.read_bytes())) == run("-", stdin=io.BytesIO(link.encode()))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_link_in_a_file_that_windows_saved(run, sheets, encoding):
    path = sheets / "five-friends.json"
    link = run(path, "link")[1]
    assert run("-", stdin=io.BytesIO(link.encode(encoding))) == run(path)


@pytest.mark.parametrize("encoding", ["ascii", "cp949", "cp1252"])
def test_any_terminal_will_do(run, sheets, encoding):
    path = sheets / "five-friends.json"
    status, out, _ = run(path, "text", "ko", encoding=encoding)
    assert status == 0 and "-3  final.wages" in out
    assert json.loads(run(path, encoding=encoding)[1])["players"][0]["name"] == "김민준"
    assert run("없는 파일", lang="ko", encoding=encoding)[0] == 2


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("missing.json", "no file called “missing.json”"),
        ("", "no file"),
        ("a\0\udcff\n", "no file"),
        ("a" * 5000, "aaa"),
        (".", "folder"),
        ("-", "empty"),
        (f"{SITE}score", "no score sheet"),
        (f"{SITE}score?sheet=1.abc", "cut short"),
    ],
    ids=range(8),
)
def test_bad_input_is_one_message_and_status_two(run, source, words):
    status, out, err = run(source)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert words in err


def test_too_much_input_is_refused_without_reading_it_all(run):
    status, _, err = run("-", stdin=io.BytesIO(b" " * 3 * MAX_BYTES))
    assert status == 2 and "1 MB" in err
