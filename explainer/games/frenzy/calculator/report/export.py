"""A sheet's result for other places: a chat, a spreadsheet, a terminal, a program."""

import csv
import io
import re
import unicodedata
from typing import Any

from explainer.games.frenzy.calculator.report.explanations import (
    CATEGORIES,
    by_category,
    display_names,
    explain,
    final_ties,
    ranking,
    rulebook_settings,
)
from explainer.games.frenzy.calculator.sheet import Sheet, score
from explainer.games.frenzy.rules.ids import Rule
from explainer.games.frenzy.rules.scoring import Result
from explainer.text.strings import Words, signed

# What a spreadsheet would take for a formula, an error, a number, a date, a time or a truth value.
MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*+"
NUMBER_WORD = rf"{MONTH}|(?<=[\d ])(?:[ap]m?|[etz])|오전|오후|[년월일시분초원]"
NOT_TEXT = re.compile(
    rf"\s*[=+\-−@#']|(?=.*\d)(?:[\W\d]|{NUMBER_WORD})*+$|(?:true|false)$",
    re.IGNORECASE,
)


def _title(sheet: Sheet, t: Words) -> str:
    mode = [t(f"frenzy.sheet.mode.{sheet.terms.mode}")] if sheet.terms.mode != "standard" else []
    rules = ", ".join([*mode, *rulebook_settings(sheet.terms, t)])
    return f"{t('frenzy.sheet.title')} ({rules})" if rules else t("frenzy.sheet.title")


def _standing(result: Result, name: str, t: Words) -> str:
    return t("frenzy.sheet.standing", rank=result.rank, name=name, total=result.total)


def as_chat_text(sheet: Sheet, t: Words) -> str:
    """The ranking, with where each player's money came from. It relies on no alignment."""
    results, names = score(sheet), display_names(sheet, t)
    rows = [_title(sheet, t)]
    for player in ranking(results):
        sums = by_category(results[player]).items()
        parts = [f"{t(f'frenzy.sheet.label.{key}')} {signed(amount)}" for key, amount in sums if amount]
        rows += ["", _standing(results[player], names[player], t)] + [" · ".join(parts)] * bool(parts)
    ties = final_ties(results, names, t)
    return "\n".join([*rows, "", *ties] if ties else rows)


def _text_cell(text: str) -> str:
    return f"'{text}" if NOT_TEXT.match(unicodedata.normalize("NFKC", text)) else text


def as_csv(sheet: Sheet, t: Words) -> str:
    """One row per player, in the sheet's order. Encode it as "utf-8-sig", or Excel garbles Hangul."""
    results = score(sheet)
    sums = [by_category(result) for result in results]
    columns = [key for key in CATEGORIES if any(key in amounts for amounts in sums)]
    out = io.StringIO()
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(t(f"frenzy.sheet.label.{key}") for key in ("name", "rank", "total", *columns))
    for name, result, amounts in zip(display_names(sheet, t), results, sums, strict=True):
        writer.writerow([_text_cell(name), result.rank, result.total, *(amounts.get(key, 0) for key in columns)])
    return out.getvalue()


def _width(text: str) -> int:
    """In a terminal's cells, of which a Hangul syllable takes two."""
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in text)


def _padded(text: str, width: int) -> str:
    return text + " " * (width - _width(text))


def as_terminal_text(sheet: Sheet, t: Words) -> str:
    """Each player from first place down, with every line's label, amount, rule and arithmetic in columns."""
    results, names = score(sheet), display_names(sheet, t)
    lines = [line for result in results for line in result.lines]
    labels = max(_width(explain(line, t)[0]) for line in lines)
    amounts = max(len(signed(line.amount, plus=True)) for line in lines)
    rules = max(len(line.rule) for line in lines)
    rows = [_title(sheet, t)]
    for player in ranking(results):
        rows += ["", _standing(results[player], names[player], t)]
        for line in results[player].lines:
            label, arithmetic = explain(line, t)
            amount = signed(line.amount, plus=True)
            rows.append(f"  {_padded(label, labels)}  {amount:>{amounts}}  {line.rule:<{rules}}  {arithmetic}")
    ties = [f"{sentence} [{Rule.TIE}]" for sentence in final_ties(results, names, t)]
    return "\n".join([*rows, "", *ties] if ties else rows)


def as_result_data(sheet: Sheet) -> dict[str, Any]:
    """What `explainer score --json` prints."""
    return {
        "players": [
            {
                "name": player.name,
                "total": result.total,
                "rank": result.rank,
                "lines": [{"rule": str(line.rule), "amount": line.amount} for line in result.lines],
            }
            for player, result in zip(sheet.players, score(sheet), strict=True)
        ]
    }
