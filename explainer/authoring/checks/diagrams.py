"""Whether the diagrams' layouts are those of today's flow and words."""

from collections.abc import Iterator

from explainer.games.module import AnyModule
from explainer.teaching.diagram import every_diagram
from explainer.teaching.layouts import layout_key, layouts_file, stored_layouts


def diagram_faults(game: AnyModule) -> Iterator[str]:
    if {layout_key(diagram) for diagram in every_diagram(game)} != stored_layouts(game.id).keys():
        yield f"{layouts_file(game.id)}: the diagrams have changed; lay them out with `python -m tools.diagrams`"
