import random

import pytest

from explainer.engine.faults import FaultError
from explainer.state import nested_json
from explainer.text.files import Decoded, decode, read_text
from explainer.text.markdown import sections, to_html
from explainer.text.strings import fill


@pytest.mark.parametrize(
    ("template", "value", "expected"),
    [
        ("{x:을}", "닻", "닻을"),
        ("{x:을}", "파도", "파도를"),
        ("{x:이}", "나", "내가"),
        ("{x:으로}", "연필", "연필로"),
        ("{x:으로}", "곰", "곰으로"),
        ("{x:을}", "요리 2", "요리 2를"),
        ("{x:은}", "점원 10", "점원 10은"),
        ("{x:을}", "확장 타일(요리 저장)", "확장 타일(요리 저장)을"),
        ("{x:이}", "Bo", "Bo이(가)"),
        ("{x:coin|coins}", 1, "1 coin"),
        ("{x:coin|coins}", -7, "−7 coins"),
        ("{x}", "{y}", "{y}"),
    ],
)
def test_placeholders(template, value, expected):
    assert fill(template, {"x": value}) == expected


@pytest.mark.parametrize(
    ("source", "html"),
    [
        ("**품평(4단계)**에서", "<strong>품평(4단계)</strong>에서"),
        ("2~3개, 4~5개", "2~3개, 4~5개"),
        ("<script>x</script>", "&lt;script&gt;x&lt;/script&gt;"),
        ("[위작](#review.fake)", '<a href="to-review.fake">위작</a>'),
    ],
)
def test_markdown(source, html):
    assert to_html(source, lambda rule: f"to-{rule}") == f"<p>{html}</p>\n"


def test_sections_are_found_by_id_but_not_inside_code():
    found = sections("# T\nabout\n## One {#a.b}\n```\n## no {#c}\n```\n### {#d}\nreply")
    assert [(s.id, s.level, s.title) for s in found] == [("", 1, "T"), ("a.b", 2, "One"), ("d", 3, "")]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp949"])
def test_an_authors_file_reads_alike_however_it_was_saved(tmp_path, encoding):
    (tmp_path / "f").write_bytes("# 위작\r\n글\r\n".encode(encoding))
    assert read_text(tmp_path / "f") == "# 위작\n글\n"


@pytest.mark.parametrize(
    ("name", "encoding"),
    [(name, "utf_8") for name in ("Ann", "민수", "Z>ññ", "★ㅠ🎲♥\u200b", "coding: cp1252 é")]
    + [(name, "cp949") for name in ("준", "똠방", "ㅋㅋ", "민수, 준, 엄마")]
    + [(name, "cp1252") for name in ("José", "Müller", "Zoë")]
    + [(name, f"utf_{bits}{end}") for name in ("Ann", "민수🎲") for bits in (16, 32) for end in ("", "_le", "_be")],
)
def test_a_short_file_gives_its_text_and_its_encoding(name, encoding):
    text = f'{{"players": [{{"name": "{name}"}}]}}'
    decoded = decode(text.encode(encoding))
    assert decoded == Decoded(text, encoding)
    assert decoded.guess == {"cp949": "CP949", "cp1252": "Windows-1252"}.get(encoding, "")


@pytest.mark.parametrize(
    "opening", ["# 조커 쓰기", "# 🎲 Game night", "# Café", "#\xa0위작", "# 우리 집 박스", "# “Fakes”"]
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
def test_a_file_that_opens_with_a_title_or_a_comment(opening, encoding):
    text = f"{opening}\nversion = 1\n"
    assert decode(text.encode(encoding)).text == text


def test_utf_8_is_read_as_that_whatever_its_title_holds():
    chance, signs = random.Random(1), "★→☕①±“…✓♥©°🎲\u200d\ufe0f\u200bÅéßЖあ田가뷁ㅋ a"
    for _ in range(300):
        text = f"# {''.join(chance.choices(signs, k=chance.randint(1, 14)))}\nOne line.\n"
        assert decode(text.encode()) == Decoded(text, "utf_8")


def test_a_huge_file_is_refused(tmp_path):
    (tmp_path / "f").write_bytes(b" " * (1024 * 1024 + 1))
    with pytest.raises(FaultError, match="large"):
        read_text(tmp_path / "f")


def test_json_is_refused_past_a_depth_but_brackets_in_a_name_do_not_count():
    assert nested_json.loads('["\\"' + "[" * 500 + '"]') == ['"' + "[" * 500]
    assert nested_json.loads("[" + "[]," * 500 + "[]]") == [[]] * 501
    with pytest.raises(RecursionError):
        nested_json.loads("[" * 101 + "]" * 101)
