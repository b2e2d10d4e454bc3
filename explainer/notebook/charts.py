"""The notebook's charts, as Vega-Lite specifications. Every number in them comes from the engine."""

from collections.abc import Mapping, Sequence
from typing import Any

from explainer.text.strings import Words

Spec = dict[str, Any]
# Both are readable on the light page and on the dark one.
SIDES = ("#d9622b", "#2f7fc1", "#3f9b63", "#9a63c9", "#b98a0b")
PARTS = ("#f0c64e", "#7db9ef", "#f29b7e", "#b99ae6", "#a3abc9", "#8fcb7a", "#c2a67f", "#eb9bcb", "#6fcfc5")
GUIDE = {"type": "rule", "color": "gray", "strokeDash": [3, 3]}
LEGEND = {"title": None, "orient": "bottom", "columnPadding": 10}
WHOLE = {"tickMinStep": 1, "format": "d"}


def _field(name: str, kind: str, title: str | None = None, **more: object) -> Spec:
    return {"field": name, "type": kind, "title": title, **more}


def _coloured(name: str, order: Sequence[str], colours: Sequence[str], **legend: object) -> Spec:
    return _field(name, "nominal", scale={"domain": list(order), "range": list(colours)}, legend=LEGEND | legend)


def _lines(scores: Mapping[int, Mapping[str, int]], now: int, x: str, y: str) -> list[Spec]:
    """A stepped line for each side, and a mark at `now`."""
    rows = [{"x": at, "side": side, "y": score} for at, by_side in scores.items() for side, score in by_side.items()]
    encoding = {
        "x": _field("x", "quantitative", x, axis=WHOLE, scale={"nice": False}),
        "y": _field("y", "quantitative", y, axis=WHOLE | {"title": None}, scale={"zero": False}),
        "color": _coloured("side", list(scores[now]), SIDES),
        "tooltip": [_field("side", "nominal", " "), _field("x", "quantitative", x), _field("y", "quantitative", y)],
    }
    line = {"type": "line", "interpolate": "step-after"}
    return [
        {"data": {"values": rows}, "mark": line, "encoding": encoding},
        {"data": {"values": [{"x": now}]}, "mark": GUIDE, "encoding": {"x": encoding["x"]}},
    ]


def scores_by_move(t: Words, scores: Sequence[Mapping[str, int]], now: int, title: str) -> Spec:
    layers = _lines(dict(enumerate(scores)), now, t("notebook_frame.move"), title)
    layers[0]["encoding"]["color"]["legend"] = LEGEND | {"orient": "right"}
    return {"title": title, "height": 250, "layer": layers}


def totals_as_varied(t: Words, totals: Mapping[int, Mapping[str, int]], player: str, now: int, axis: str) -> Spec:
    """`totals` has everybody's, for each value of that player's quantity. That player's line is the thick one."""
    layers = _lines(totals, now, axis, t("frenzy.sheet.label.total"))
    theirs = {"test": {"field": "side", "equal": player}, "value": 5}
    layers[0]["encoding"]["strokeWidth"] = {"condition": theirs, "value": 1.5}
    return {"height": 270, "layer": layers}


def stacked_parts(parts: Mapping[str, Sequence[tuple[str, int]]], categories: Sequence[str]) -> Spec:
    """`parts` has each player's gains and losses by category. A category has its colour whichever others occur."""
    rows = [
        {"player": player, "part": part, "amount": amount, "place": categories.index(part)}
        for player, amounts in parts.items()
        for part, amount in amounts
    ]
    used = {
        part: colour for part, colour in zip(categories, PARTS, strict=True) if any(r["part"] == part for r in rows)
    }
    amount = _field("amount", "quantitative", stack="zero", axis=WHOLE)
    shared = {"y": _field("player", "nominal", sort=list(parts)), "order": _field("place", "ordinal")}
    bars = {"x": amount, "color": _coloured("part", list(used), list(used.values()), columns=3)}
    numbers = {
        "x": amount | {"bandPosition": 0.5},
        "text": _field("amount", "quantitative"),
        "detail": {"field": "part"},
    }
    return {
        "height": 300,
        "data": {"values": rows},
        "encoding": shared | {"tooltip": [_field("part", "nominal", " "), _field("amount", "quantitative", "=")]},
        "layer": [
            {"mark": "bar", "encoding": bars},
            {"mark": {"type": "text", "color": "#2c211a", "fontSize": 11}, "encoding": numbers},
        ],
    }
