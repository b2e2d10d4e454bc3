"""The printed sheet as one HTML file. It has nothing to fetch, and only its Print button needs JavaScript."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from markupsafe import Markup

from explainer.catalog import GAMES
from explainer.engine.tonight import Tonight
from explainer.site.common.choosing import tonight_words
from explainer.site.print.rows import reference
from explainer.teaching.host_kit import HostKit, PrintedBlock, PrintedRow, host_kit
from explainer.text.folders import GAME_FOLDERS
from explainer.text.strings import Words
from explainer.ui.art import art_inlined, art_source
from explainer.ui.html import Child, h, icon
from explainer.ui.page import Visit
from explainer.ui.sharing import is_local, qr_code


@cache
def _stylesheet() -> Markup:
    sheets = Path(__file__).with_name("print.css"), *sorted(GAME_FOLDERS.glob("*/print.css"))
    return Markup("\n".join(path.read_text(encoding="utf-8") for path in sheets))


def document(t: Words, title: str, more_head: Child, *children: Child, game: str | None = None) -> str:
    head = h(
        "head",
        h("meta", charset="utf-8"),
        h("meta", name="viewport", content="width=device-width, initial-scale=1"),
        h("title", title),
        h("link", rel="icon", href="data:,"),  # or a browser would ask the server for one
        h("style", _stylesheet()),
        more_head,
    )
    body = h("body", h("main", children), data_game=game)
    return "<!doctype html>" + str(h("html", head, body, lang=t.lang))


def _both(t: Words, texts: Sequence[Child], tag: str = "span") -> list[Markup]:
    """The reader's language first."""
    return [h(tag, text, " ", lang=lang) for text, lang in zip(texts, (t.lang, t.other.lang), strict=True)]


def _said(t: Words, key: str) -> list[Markup]:
    return _both(t, [t(key), t.other(key)])


def _mark(row: PrintedRow) -> Markup:
    return h("i.number", row.mark) if row.mark.isdigit() else icon(row.mark) if row.mark else h("i.box")


def _header(visit: Visit, tonight: Tonight, heading: str, beside: Child) -> Markup:
    t = visit.t
    choices = [" · ".join(tonight_words(replace(visit, t=words), tonight)) for words in (t, t.other)]
    titles = h("div", h(heading, _said(t, f"{tonight.game}.title")), _both(t, choices, "p"))
    return h("header", icon(GAMES[tonight.game].icon), titles, beside)


def _footer(t: Words) -> Markup:
    notes = [[words("print.ruling"), " ", words("print.unofficial")] for words in (t, t.other)]
    return h("footer", _both(t, notes, "p"))


def _reference(visit: Visit, kit: HostKit[Any]) -> Markup:
    t, game, blocks = visit.t, kit.tonight.game, []
    for mine, other in zip(reference(t, kit), reference(t.other, kit), strict=True):
        rows = (
            h(
                "li",
                _mark(pair[0]),
                _both(t, [[h("b", row.name, " ") if row.name else None, row.text] for row in pair], "p"),
            )
            for pair in zip(mine.rows, other.rows, strict=True)
        )
        blocks.append(h("section", h("h2", _both(t, [mine.heading, other.heading])), h("ul", rows)))
    link = visit.absolute(visit.url("rules", game=game, tonight=kit.tonight))
    back = h("div.back", h("p", _said(t, "print.scan")), qr_code(link, t("print.qr")))
    return h("article.reference", _header(visit, kit.tonight, "h1", back), blocks, _footer(t))


def _pad(visit: Visit, kit: HostKit[Any], blocks: Callable[[Words, HostKit[Any]], Iterable[PrintedBlock]]) -> Markup:
    t, players, parts = visit.t, kit.tonight.players, []
    for mine, other in zip(blocks(t, kit), blocks(t.other, kit), strict=True):
        rows = (
            h(
                "tr",
                h(
                    "th",
                    _mark(pair[0]),
                    h("b", _both(t, [row.name for row in pair])),
                    _both(t, [row.text for row in pair], "small") if pair[0].text else None,
                    scope="row",
                ),
                [h("td")] * players,
                cls="sum" if pair[0].is_sum else None,
            )
            for pair in zip(mine.rows, other.rows, strict=True)
        )
        band = h("tr.band", h("th", _both(t, [mine.heading, other.heading]), colspan=players + 1, scope="rowgroup"))
        parts.append(h("tbody", band, rows))
    seats = (
        h("th", h("img.icon", src=art_source(f"art/icons/seat{n}.svg"), alt=t("print.player", n=n + 1)), scope="col")
        for n in range(players)
    )
    names = h("thead", h("tr", h("th", _said(t, "print.name"), scope="col"), seats))
    header = _header(visit, kit.tonight, "h2", h("p.pad-title", _said(t, "print.heading.pad")))
    return h("article.pad", header, h("table", names, parts), _footer(t))


def on_screen(visit: Visit, warnings: Iterable[str], *more: Child) -> Markup:
    """What stands above the paper, and is not printed."""
    alerts = [h("p", h("b", warning), role="alert") for warning in warnings]
    button = h("button", visit.t("print.print"), type="button", onclick="print()")
    return h("div.on-screen", alerts, more, button, h("p", visit.t("print.how")))


def sheet_title(t: Words, tonight: Tonight) -> str:
    return t("print.title", game=t(f"{tonight.game}.title"), n=tonight.players)


def sheet(visit: Visit, tonight: Tonight, more_head: Child = None, warnings: Iterable[str] = ()) -> str:
    t, kit = visit.t, host_kit(GAMES[tonight.game], tonight)
    guide_link = h("a", t("print.local_help"), href=visit.absolute(visit.url("hosting")))
    hints = on_screen(visit, warnings, h("p", t("print.local"), " ", guide_link) if is_local(visit.site) else None)
    with art_inlined():
        pad = _pad(visit, kit, blocks) if (blocks := GAMES[tonight.game].score_pad) else None
        return document(t, sheet_title(t, tonight), more_head, hints, _reference(visit, kit), pad, game=tonight.game)
