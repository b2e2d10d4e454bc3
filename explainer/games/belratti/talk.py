"""What companions say after the review: the link that they saw between a card and its theme."""

from dataclasses import dataclass

from explainer.games.belratti.rules.pictures import link
from explainer.games.belratti.rules.view import View


@dataclass(frozen=True, slots=True)
class Remark:
    """Why a painter meant a card for a theme, or managers put it there. With no tag, they saw no link."""

    card: str
    theme: str
    tag: str | None
    painter: int | None
    manager: int | None


def remarks(view: View) -> list[Remark]:
    """From the review alone, which everyone sees. Managers take turns to speak, and nobody speaks for the learner."""
    managers = [seat for seat, sitter in enumerate(view.seats) if sitter.manager and seat != view.seat]
    said: list[Remark] = []
    for verdict in view.review.verdicts if view.review else ():
        card, painting = verdict.card, verdict.painting
        meant = painting.theme if painting and painting.seat != view.seat else None
        placed = verdict.placed
        if placed and view.manager and not link(card, placed):
            placed = None  # the learner put it there
        for theme in dict.fromkeys(filter(None, (meant, placed))):
            painter = painting.seat if painting and theme == meant else None
            manager = managers[len(said) % len(managers)] if theme == placed else None
            said.append(Remark(card, theme, link(card, theme), painter, manager))
    return said
