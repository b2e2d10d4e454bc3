"""A result as a picture for a group chat. It is an SVG that needs no other file; the browser turns it into a PNG."""

import base64
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from markupsafe import Markup

from explainer.ui.art import art_inlined, art_source
from explainer.ui.html import h, join

WIDTH, MARGIN, ROW, LINE = 540, 24, 72, 24  # the PNG has twice as many pixels each way
PAPER, INK, GOLD, RULE = "#fffaf0", "#2b2118", "#ffe08a", "#d9c9ac"
FONTS = "system-ui, 'Apple SD Gothic Neo', 'Malgun Gothic', 'Noto Sans KR', sans-serif"
NOT_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True)
class ResultRow:
    place: str
    icon: str
    name: str
    score: str
    won: bool = False


def _ems(text: str) -> float:
    """A generous guess at the width, since the phone chooses the font."""
    wide = sum(unicodedata.east_asian_width(letter) in "WF" or letter in "MWmw@" for letter in text)
    return wide + 0.62 * (len(text) - wide)


def _text(text: str, x: int, y: int, size: int, room: int, **attributes: object) -> Markup:
    """Text that is too long for its room is made smaller, then narrower. It is never cut."""
    fitted = max(size * 0.55, min(size, room / max(1, _ems(text))))
    squeezed = {"textLength": room, "lengthAdjust": "spacingAndGlyphs"} if fitted * _ems(text) > room + 1 else {}
    return h("text", NOT_XML.sub(" ", text), cls=None, x=x, y=y, font_size=f"{fitted:.1f}", **squeezed, **attributes)


def _wrapped(text: str, ems: float) -> list[str]:
    lines: list[str] = []
    for word in text.split(" "):
        if lines and _ems(f"{lines[-1]} {word}") <= ems:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _icon(name: str, x: int, y: int, size: int) -> Markup:
    with art_inlined():
        return h("image", href=art_source(f"art/icons/{name}.svg"), x=x, y=y, width=size, height=size)


def _row(row: ResultRow, top: int) -> Markup:
    paper = GOLD if row.won else PAPER
    return h(
        "g",
        h("rect", x=MARGIN, y=top, width=WIDTH - 2 * MARGIN, height=ROW - 8, rx=14, fill=paper),
        _text(row.place, 52, top + 41, 24, 36, text_anchor="middle"),
        _icon(row.icon, 78, top + 10, 44),
        _text(row.name, 134, top + 41, 26, 270),
        _text(row.score, WIDTH - MARGIN - 18, top + 44, 34, 84, text_anchor="end"),
        fill=INK,
        font_weight=700,
    )


def drawn(title: str, subtitle: str, rows: Sequence[ResultRow], notes: Sequence[str], cloth: str) -> str:
    """The SVG's text. `cloth` is the colour of the game's table."""
    middle, room, top = WIDTH // 2, WIDTH - 2 * MARGIN, 184
    lines = [line for note in notes for line in _wrapped(note, room / 15)]
    bottom = top + ROW * len(rows)
    height = bottom + LINE * len(lines) + MARGIN
    return str(
        h(
            "svg",
            h("rect", width=WIDTH, height=height, fill=cloth),
            h("rect", x=8, y=8, width=WIDTH - 16, height=height - 16, rx=18, fill="none", stroke=RULE, opacity=0.5),
            _icon("trophy" if any(row.won for row in rows) else "score", middle - 34, 26, 68),
            _text(title, middle, 132, 30, room, text_anchor="middle", fill=GOLD, font_weight=800),
            _text(subtitle, middle, 163, 18, room, text_anchor="middle", fill=PAPER),
            [_row(row, top + ROW * place) for place, row in enumerate(rows)],
            [_text(line, MARGIN, bottom + 18 + LINE * n, 15, room, fill=PAPER) for n, line in enumerate(lines)],
            xmlns="http://www.w3.org/2000/svg",
            width=2 * WIDTH,
            height=2 * height,
            viewBox=f"0 0 {WIDTH} {height}",
            font_family=FONTS,
            style="white-space:pre",
        )
    )


def picture(svg: str, description: str, label: str, file_name: str) -> Markup:
    """The picture, and the button that shares or saves it."""
    source = "data:image/svg+xml;base64," + base64.b64encode(svg.encode()).decode()
    return join(
        h("img.result-picture", src=source, alt=description, id="result-picture"),
        h("button.button", label, type="button", data_picture=file_name),
    )
