"""Words that speak of what a table never plays: a link to a dropped rule, or the name of a skipped phase."""

import re
from collections.abc import Collection, Iterator
from functools import lru_cache

from explainer.engine.tonight import Tonight
from explainer.text.strings import Words

RULE_LINK = re.compile(r"\]\(#([\w.]+)\)")


@lru_cache(maxsize=4)
def _skipped(tonight: Tonight, lang: str) -> tuple[str, ...]:
    """The titles of the rounds, and of the phases between rounds, that the table skips."""
    played = tonight.phases
    phases = [phase for phase in tonight.rules.phases if phase not in played]
    keys = dict.fromkeys(f"loop.{phase.loop}" if phase.loop else f"phase.{phase.id}" for phase in phases)
    return tuple(Words(lang).template(f"{tonight.game}.{key}.title") for key in keys)


def unplayed(source: str, lang: str, tonight: Tonight, written_for: Collection[str] = ()) -> Iterator[str]:
    """A text that is `written_for` the choice that skips a phase may name that phase, to say that it is skipped."""
    for rule in RULE_LINK.findall(source):
        if rule in tonight.dropped:
            yield f"links to {rule}, which doesn't occur at {tonight}"
    skipping = {edge.when for edge in tonight.rules.flow}
    if not any(choice.partition(".")[0] in skipping for choice in written_for):
        lowered = source.lower()
        yield from (
            f"names {name!r}, which {tonight} skips" for name in _skipped(tonight, lang) if name.lower() in lowered
        )
