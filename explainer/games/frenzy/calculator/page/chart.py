"""The result's bar chart: each player's gains and losses on either side of zero, one segment for each category."""

from markupsafe import Markup

from explainer.games.frenzy.calculator.page.context import ScreenContext
from explainer.games.frenzy.calculator.report.explanations import CATEGORIES, gains_and_losses
from explainer.text.strings import signed
from explainer.ui.html import h, icon

ICONS = dict(
    zip(
        CATEGORIES,
        ("coins", "wifi", "customer2", "secret", "tokens", "size", "clerk", "shop", "score"),
        strict=True,
    )
)
BarSegment = tuple[str, int]  # a category and an amount


def _side(segments: list[BarSegment], room: int, cls: str) -> Markup | None:
    drawn = (
        h(
            f"span.calc-part.is-{name}",
            h("span", icon(ICONS[name]), h("b", signed(amount))),
            style=f"width:{100 * abs(amount) / room:.2f}%",
        )
        for name, amount in segments
    )
    return h("span", drawn, cls=cls, style=f"flex:{room} 1 0") if room else None


def bars(ctx: ScreenContext) -> list[Markup | None]:
    """Draws a bar for each player, all to one scale."""
    table = [gains_and_losses(ctx.results[seat]) for seat in ctx.state.seats]
    lost = max(-sum(amount for _, amount in segments if amount < 0) for segments in table)
    gained = max(sum(amount for _, amount in segments if amount > 0) for segments in table)
    return [
        h(
            "span.calc-bar-chart",
            _side([segment for segment in segments if segment[1] < 0], lost, "calc-losses"),
            _side([segment for segment in segments if segment[1] > 0], gained, "calc-gains"),
            role="img",
            aria_label=", ".join(
                f"{ctx.t(f'frenzy.sheet.label.{name}')} {signed(amount, plus=True)}" for name, amount in segments
            ),
        )
        if segments
        else None
        for segments in table
    ]


def legend(ctx: ScreenContext) -> Markup:
    used = {name for seat in ctx.state.seats for name, _ in gains_and_losses(ctx.results[seat])}
    keys = (
        h("span", h(f"span.calc-swatch.is-{name}", icon(ICONS[name])), ctx.t(f"frenzy.sheet.label.{name}"))
        for name in CATEGORIES
        if name in used
    )
    return h("p.calc-legend", keys, aria_hidden="true")
