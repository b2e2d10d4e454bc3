"""The one place that builds a Graphviz graph. Building one needs no `dot` program; only laying it out does."""

from itertools import count, groupby, pairwise

from graphviz import Digraph, escape

from explainer.teaching.diagram import Arrow, Diagram, Node, phases_told, ways
from explainer.teaching.layouts import NODE_WIDTH, room_for, width_of
from explainer.text.narration import Narrator

LINE = 17  # points
INCH = 72  # points
ROUNDED = {"shape": "box", "style": "rounded,filled"}
LIT = {"class": "lit", "fillcolor": "#b8421f", "fontcolor": "white"}


def column_graph(diagram: Diagram) -> Digraph:
    """For the site's layouts: top to bottom, with nodes of one size, so that it fits a phone.

    Each line of a label is a cell of a fixed size with its number in it, so that no font is measured.
    """
    numbers = count()

    def label(part: Node | Arrow) -> str:
        cell = f'<td fixedsize="true" width="{room_for(part)}" height="{LINE}">'
        rows = "".join(f"<tr>{cell}{next(numbers)}</td></tr>" for _ in part.lines)
        return rows and f'<<table border="0" cellspacing="0" cellpadding="0">{rows}</table>>'

    size = {"fixedsize": "shape", "width": str(NODE_WIDTH / INCH), "height": "0.78"}
    graph = Digraph(
        graph_attr={"bgcolor": "transparent", "ranksep": "0.22", "nodesep": "0.18"},
        node_attr=ROUNDED | size | {"fontsize": "1", "margin": "0"},
        edge_attr={"fontsize": "1", "arrowsize": "0.8"},
    )
    for place, node in enumerate(diagram.nodes):
        graph.node(node.id, label(node), href=str(place), **{"class": node.kind})
    column = list(pairwise(node.id for node in diagram.nodes))
    drawn = [(arrow.source, arrow.target) for arrow in diagram.arrows]
    for arrow, ends in zip(diagram.arrows, drawn, strict=True):
        style, weight = "dashed" if arrow.detour else "solid", "50" if ends in column else "1"
        graph.edge(*ends, label(arrow), style=style, weight=weight)
    for ends in column:  # keeps the nodes in one column
        if ends not in drawn:
            graph.edge(*ends, style="invis", weight="50")
    return graph


def row_graph(words: Narrator, lit: str) -> Digraph:
    """For the notebook: every phase from left to right, each round in a frame, and one phase lit."""
    graph = Digraph(
        graph_attr={"rankdir": "LR", "bgcolor": "transparent", "ranksep": "0.2", "nodesep": "0.12", "pad": "0.03"},
        node_attr=ROUNDED | {"fixedsize": "true", "height": "0.34", "fontsize": "12"},
        edge_attr={"arrowsize": "0.6"},
    )
    phases = phases_told(words)
    for loop, members in groupby(phases, lambda phase: phase.loop):
        group = Digraph(f"cluster_{loop}" if loop else None)
        if loop:
            group.attr(label=escape(words.say(f"loop.{loop}.short")), style="rounded", fontsize="11", margin="5")
        for phase in members:
            title = words.say(f"phase.{phase.id}.short")
            marks = LIT if phase.id == lit else {}
            group.node(phase.id, escape(title), width=f"{width_of(title) / INCH:.2f}", **marks)
        graph.subgraph(group)
    row = list(pairwise(phase.id for phase in phases))
    drawn = {(edge.source, edge.target): edge.detour and not words.tonight for edge in ways(words)}
    for ends in dict.fromkeys([*row, *drawn]):  # unseen edges keep the phases in one row
        style = "invis" if ends not in drawn else "dashed" if drawn[ends] else "solid"
        graph.edge(*ends, style=style, weight="100" if ends in row else "1")
    return graph
