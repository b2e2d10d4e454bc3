"""Faults in the printed sheet for one table."""

from collections.abc import Iterator
from pathlib import Path

from explainer.authoring.checks.unplayed import unplayed
from explainer.engine.tonight import Tonight
from explainer.games.module import AnyModule
from explainer.site.print.rows import reference
from explainer.teaching.host_kit import host_kit
from explainer.text.strings import LANGUAGES, Words


def sheet_faults(game: AnyModule, tonight: Tonight, content: Path) -> Iterator[str]:
    kit = host_kit(game, tonight)
    for t in map(Words, LANGUAGES):
        for block in (*reference(t, kit), *(game.score_pad(t, kit) if game.score_pad else ())):
            said = " ".join((block.heading, *(f"{row.name} {row.text}" for row in block.rows)))
            for cause in unplayed(said, t.lang, tonight):
                yield f"{content / t.lang / game.id / 'kit.toml'}: the sheet's {block.heading!r} {cause}"
