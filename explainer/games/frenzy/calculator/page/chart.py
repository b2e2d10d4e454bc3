"""Where each player's money came from and went: a bar on both sides of zero, in parts that carry their icons."""

from dataclasses import replace

from markupsafe import Markup

from explainer.games.frenzy.calculator.page.context import Scene
from explainer.games.frenzy.calculator.report.explanations import CATEGORIES, by_category
from explainer.text.strings import signed
from explainer.widgets.html import h, icon

ICONS = dict(
    zip(
        CATEGORIES,
        ("coins", "wifi", "customer2", "secret", "tokens", "size", "clerk", "shop", "score"),
        strict=True,
    )
)
Part = tuple[str, int]  # a category and an amount


def _parts(s: Scene, seat: int) -> list[Part]:
    """A category's gains and losses stay apart, so that a reward doesn't hide a fine."""
    result = s.results[seat]
    gains, losses = (
        by_category(replace(result, lines=tuple(line for line in result.lines if line.amount * side > 0)))
        for side in (1, -1)
    )
    return [*losses.items(), *gains.items()]


def _side(parts: list[Part], room: int, cls: str) -> Markup | None:
    drawn = (
        h(
            f"span.calc-part.is-{name}",
            h("span", icon(ICONS[name]), h("b", signed(amount))),
            style=f"width:{100 * abs(amount) / room:.2f}%",
        )
        for name, amount in parts
    )
    return h("span", drawn, cls=cls, style=f"flex:{room} 1 0") if room else None


def bars(s: Scene) -> list[Markup | None]:
    """One for each player, all to one scale."""
    table = [[] if seat in s.unsure else _parts(s, seat) for seat in s.desk.seats]
    lost = max(-sum(amount for _, amount in parts if amount < 0) for parts in table)
    gained = max(sum(amount for _, amount in parts if amount > 0) for parts in table)
    return [
        h(
            "span.calc-bar-chart",
            _side([part for part in parts if part[1] < 0], lost, "calc-losses"),
            _side([part for part in parts if part[1] > 0], gained, "calc-gains"),
            role="img",
            aria_label=", ".join(
                f"{s.t(f'frenzy.sheet.label.{name}')} {signed(amount, plus=True)}" for name, amount in parts
            ),
        )
        if parts
        else None
        for parts in table
    ]


def legend(s: Scene) -> Markup:
    used = {name for seat in s.desk.seats if seat not in s.unsure for name, _ in _parts(s, seat)}
    keys = (
        h("span", h(f"span.calc-swatch.is-{name}", icon(ICONS[name])), s.t(f"frenzy.sheet.label.{name}"))
        for name in CATEGORIES
        if name in used
    )
    return h("p.calc-legend", keys, aria_hidden="true")
