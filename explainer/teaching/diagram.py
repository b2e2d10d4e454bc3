"""A game's flow as Graphviz diagrams: the whole game, and one round in detail.

They run top to bottom with boxes of a fixed size, so that they fit a phone.
"""

import threading
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise
from xml.etree import ElementTree

import graphviz

from explainer.engine import AnyGame, Edge
from explainer.text.narration import Narrator

BOX = {"shape": "box", "style": "rounded,filled", "fixedsize": "shape", "width": "2.5", "height": "0.78"}
LINE = 17  # points
XLINK = "{http://www.w3.org/1999/xlink}"

_one_layout_at_a_time = threading.Lock()  # the Graphviz library keeps global state


@dataclass(frozen=True, slots=True)
class Shape:
    """An SVG element. A link has no address yet, only its `node`, so that one layout serves every visitor."""

    tag: str
    attributes: Mapping[str, str]
    children: tuple["Shape | str", ...]
    node: str = ""


def loops(game: AnyGame) -> list[str]:
    return list(dict.fromkeys(phase.loop for phase in game.phases if phase.loop))


def _graph(words: Narrator, nodes: dict[str, str], edges: list[Edge]) -> graphviz.Digraph:
    """`nodes` maps each id to its class: loop (a whole round), step (within one) or phase."""
    graph = graphviz.Digraph(graph_attr={"bgcolor": "transparent", "ranksep": "0.22", "nodesep": "0.18"})
    graph.attr("node", **BOX, fontsize="1")
    graph.attr("edge", fontsize="1", arrowsize="0.8")
    for node, kind in nodes.items():
        key = f"loop.{node}" if kind == "loop" else f"phase.{node}"
        title, note = words.say(f"{key}.title"), words.say(f"{key}.note")
        graph.node(node, f"{title}\n{note}", href=node, tooltip=title, **{"class": kind})
    column = list(pairwise(nodes))
    for edge in dict.fromkeys(edges):
        label = words.say(f"when.{edge.when}") if edge.when else ""
        style = "dashed" if edge.detour else "solid"
        graph.edge(
            edge.source, edge.target, label, style=style, weight="50" if (edge.source, edge.target) in column else "1"
        )
    for above, below in column:  # keeps the boxes in one column
        if not any((edge.source, edge.target) == (above, below) for edge in edges):
            graph.edge(above, below, style="invis", weight="50")
    return graph


def side_phases(game: AnyGame) -> set[str]:
    """Those that only a variant reaches."""
    return {e.target for e in game.flow if e.detour} - {e.target for e in game.flow if not e.detour}


def whole_game(words: Narrator) -> graphviz.Digraph:
    """Each round is folded into one box that loops, and a variant's own phase into its arrow."""
    game = words.rules
    box = {phase.id: phase.loop or phase.id for phase in game.phases}
    sides = side_phases(game)
    nodes = {box[phase.id]: "loop" if phase.loop else "phase" for phase in game.phases if phase.id not in sides}
    box |= {edge.source: box[edge.target] for edge in game.flow if edge.source in sides}
    folded = [replace(edge, source=box[edge.source], target=box[edge.target]) for edge in game.flow]
    return _graph(words, nodes, [edge for edge in folded if edge.source != edge.target or edge.when == "again"])


def one_round(words: Narrator, loop: str) -> graphviz.Digraph:
    """The phases of a round, and where it leads."""
    game = words.rules
    nodes = {phase.id: "step" for phase in game.phases if phase.loop == loop}
    edges = [edge for edge in game.flow if edge.source in nodes]
    return _graph(words, nodes | {edge.target: "phase" for edge in edges if edge.target not in nodes}, edges)


def _width(line: str) -> int:
    return sum(14 if unicodedata.east_asian_width(letter) == "W" else 7 for letter in line) + 16


def _shape(element: ElementTree.Element, lines: list[str]) -> Shape:
    """Graphviz numbers its ids anew in each graph and titles its parts with our node ids, so both are dropped."""
    tag, given = element.tag.rpartition("}")[2], element.attrib
    if tag == "text":
        placed = {"x": given["x"], "y": given["y"], "dx": "2", "dy": "2", "text-anchor": "middle", "font-size": "14"}
        return Shape(tag, placed, (lines[int(element.text or 0)],))
    kept = {name.replace(XLINK, "xlink:"): value for name, value in given.items() if name not in ("id", XLINK + "href")}
    children = tuple(_shape(child, lines) for child in element if not child.tag.endswith("}title"))
    return Shape(tag, kept, children, given.get(XLINK + "href", ""))


@lru_cache(maxsize=64)
def lay_out(dot: str) -> Shape:
    """Laid out by the Graphviz that pygraphviz bundles, so no system program is needed.

    The server may have no fonts to measure with. So each line of a label is laid out as a cell of a fixed size
    with a tiny number in it, and the words are put in the number's place afterwards.
    """
    import pygraphviz  # only a diagram's first visitor waits for it

    lines: list[str] = []
    with _one_layout_at_a_time:
        graph = pygraphviz.AGraph(string=dot)
        for part in (*graph.nodes(), *graph.edges()):
            rows = ""
            for line in (part.attr["label"] or "").splitlines():
                rows += f'<tr><td fixedsize="true" width="{_width(line)}" height="{LINE}">{len(lines)}</td></tr>'
                lines.append(line)
            part.attr["label"] = rows and f'<<table border="0" cellspacing="0" cellpadding="0">{rows}</table>>'
        svg = graph.draw(format="svg", prog="dot")
    return _shape(ElementTree.fromstring(svg), lines)
