"""The one reader of TOML, and each door that a user's file comes through."""

import ast
import random
import tomllib
from dataclasses import astuple

import pytest

from explainer.authoring.drafts.saving import opened, shipped
from explainer.cli import main
from explainer.engine.faults import FaultError
from explainer.games.frenzy.box_file import read_box
from explainer.games.frenzy.rules.box import PRACTICE, PRACTICE_SET
from explainer.notebook.box_saving import RefusedError, from_upload
from explainer.notebook.box_work import BOX
from explainer.text.faults import said
from explainer.text.files import read_text
from explainer.text.folders import PACKAGE
from explainer.text.strings import LANGUAGES, Words
from explainer.text.toml import MAX_DEPTH, parse_toml

PARTS = {"bare": "a.", "quoted": '"a=,#".', "literal": "'a\\'.", "spaced": "a \t. ", "empty": '"".', "digits": "1."}
PLACES = {"key": "{}a = 1", "header": "[{}a]", "list header": "[[{}a]]", "inline": "b = [{{ {}a = 1 }}]"}
VALUES = [
    *('"a.b"', r'"\\"', r'"\"[["', "'\\'", "'\"'", '"\'"', '"#"', '""', "''", "1.5", "[1.5, 2.5]", "07:32:00.5"),
    *('"""\n"a" ""."""', '"""a""""', '"""a"""""', '"""\\"""."""', '"""\\\n a"""', "'''\n'a'\\'''", "'''a'''''"),
    *("1 # '''", '1 # """', f'"{"." * 50}{"[" * 50}"', f"1 # {'.' * 50}{'{' * 50}"),
]
LONG_KEY = "a." * 10_000 + "a = 1"


@pytest.fixture
def never_parsed(monkeypatch):
    monkeypatch.setattr("explainer.text.toml.tomllib", None)


@pytest.mark.parametrize("place", PLACES.values(), ids=PLACES)
@pytest.mark.parametrize("part", PARTS.values(), ids=PARTS)
def test_a_key_has_the_same_limit_however_it_is_spelled(part, place):
    longest = place.format(part * (MAX_DEPTH - 1))
    assert parse_toml(longest) == tomllib.loads(longest)
    with pytest.raises(FaultError, match="dotted, line=2, most=16"):
        parse_toml("\n" + place.format(part * MAX_DEPTH))


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (LONG_KEY, "dotted"),
        ("a = " + "[" * 5000, "nested"),
        ("a = " + "{a = " * 5000, "nested"),
        ("a = " + '["]]",\n' * 5000, "nested"),
        ("a = " + "9" * 5000, "digits"),
        ("a = 0x" + "f" * 5000, "digits"),
        ("a = [" + "1," * 400_000 + "]", "crowded"),
        ("".join(f"[k{n}{'.a' * 15}]\n" for n in range(20_000)), "crowded"),
    ],
    ids=["key", "lists", "tables", "quoted brackets", "decimal", "hexadecimal", "values", "headers"],
)
def test_a_costly_text_never_reaches_the_parser(never_parsed, source, cause):
    with pytest.raises(FaultError, match=cause):
        parse_toml(source)


def test_quotes_and_comments_neither_count_nor_hide_a_long_key():
    chance = random.Random(1)
    for _ in range(300):
        source = "".join(f"k{n} = {value}\n" for n, value in enumerate(chance.choices(VALUES, k=5)))
        assert parse_toml(source) == tomllib.loads(source)
        with pytest.raises(FaultError, match=f"dotted, line={len(source.splitlines()) + 1},"):
            parse_toml(source + "a." * MAX_DEPTH + "a = 1\nz = '''\"\"\"'''")


@pytest.mark.parametrize("lang", LANGUAGES)
def test_both_editors_and_the_command_name_the_cause(lang, tmp_path, capsys, monkeypatch):
    t, path = Words(lang), tmp_path / "box.toml"
    cause = t("faults.dotted", line=1, most=MAX_DEPTH)
    with pytest.raises(RefusedError, match=cause):
        from_upload(t, BOX, LONG_KEY.encode())
    with pytest.raises(FaultError) as refused:
        opened([("90-a.toml", LONG_KEY.encode()), ("a.md", b"# A"), ("b.md", b"# B")])
    assert said(t, refused.value) == f"90-a.toml: {cause}"
    path.write_text(LONG_KEY, encoding="utf-8")
    monkeypatch.setattr("explainer.startup.terminal_language", lambda: lang)
    assert main(["--box", str(path)]) == 2 and capsys.readouterr().err == f"{path}: {cause}\n"


def test_only_the_packages_own_data_is_parsed_past_the_reader():
    def imports_tomllib(path):
        nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        return any(isinstance(node, ast.Import) and node.names[0].name == "tomllib" for node in nodes)

    importers = {path.name for path in PACKAGE.rglob("*.py") if imports_tomllib(path)}
    assert importers == {"toml.py", "assets.py", "box.py", "pictures.py"}


FENCES = ["```toml\n{}\n```\n", "\n```\r\n{}```", "~~~~ TOML\n{}\n~~~~\n\n", "```markdown\n{}"]


@pytest.mark.parametrize("fence", FENCES)
def test_a_file_in_a_markdown_fence_reads_as_without(fence, tmp_path):
    path = tmp_path / "box.toml"
    path.write_bytes(fence.format(PRACTICE_SET.read_text(encoding="utf-8")).encode())
    assert astuple(read_box(str(path))) == astuple(PRACTICE)
    assert from_upload(Words("en"), BOX, path.read_bytes()) == (BOX.practice(), 0)
    lesson = shipped("frenzy", "store")
    assert opened((name, fence.format(text).encode()) for name, text in lesson.files().items()) == lesson


def test_a_fence_leaves_the_line_of_a_fault_true(tmp_path):
    (tmp_path / "a.toml").write_text("\n```toml\na = 1\nb = ?\n```\n", encoding="utf-8")
    with pytest.raises(FaultError, match="line=4, column=5"):
        parse_toml(read_text(tmp_path / "a.toml"))
