"""`python -m tools.diagrams`: has Graphviz lay out every diagram, and writes each game's layouts.json.

They run top to bottom with nodes of a fixed size, so that they fit a phone.
"""

import json
from itertools import count, pairwise
from xml.etree import ElementTree

import pygraphviz

from explainer.catalog import GAMES
from explainer.teaching.diagram import Arrow, Diagram, Node, every_diagram
from explainer.teaching.layouts import NODE_WIDTH, Shape, layout_key, layouts_file, room_for

BOX = {"shape": "box", "style": "rounded,filled", "fixedsize": "shape", "width": NODE_WIDTH / 72, "height": 0.78}
LINE = 17  # points
XLINK = "{http://www.w3.org/1999/xlink}"


def _graph(diagram: Diagram) -> pygraphviz.AGraph:
    """Each line of a label is a cell of a fixed size with its number in it, so that no font is measured."""
    numbers = count()

    def label(part: Node | Arrow) -> str:
        cell = f'<td fixedsize="true" width="{room_for(part)}" height="{LINE}">'
        rows = "".join(f"<tr>{cell}{next(numbers)}</td></tr>" for _ in part.lines)
        return rows and f'<<table border="0" cellspacing="0" cellpadding="0">{rows}</table>>'

    graph = pygraphviz.AGraph(directed=True, strict=False, bgcolor="transparent", ranksep=0.22, nodesep=0.18)
    graph.node_attr.update(BOX, fontsize=1, margin=0)
    graph.edge_attr.update(fontsize=1, arrowsize=0.8)
    for place, node in enumerate(diagram.nodes):
        graph.add_node(node.id, label=label(node), href=place, **{"class": node.kind})
    column = list(pairwise(node.id for node in diagram.nodes))
    for arrow in diagram.arrows:
        ends, style = (arrow.source, arrow.target), "dashed" if arrow.detour else "solid"
        graph.add_edge(*ends, label=label(arrow), style=style, weight=50 if ends in column else 1)
    for ends in column:  # keeps the nodes in one column
        if not graph.has_edge(*ends):
            graph.add_edge(*ends, style="invis", weight=50)
    return graph


def _shape(element: ElementTree.Element) -> Shape:
    """Graphviz numbers its ids anew in each graph and titles its parts with our own ids, so both are dropped."""
    tag, given = element.tag.rpartition("}")[2], element.attrib
    if tag == "text":
        placed = {"x": given["x"], "y": given["y"], "dx": "2", "dy": "2", "text-anchor": "middle", "font-size": "14"}
        return {"tag": tag, "attributes": placed, "line": int(element.text or 0)}
    kept = {name: value for name, value in given.items() if name != "id" and not name.startswith(XLINK)}
    shape: Shape = {"tag": tag, "attributes": kept}
    if children := [_shape(child) for child in element if not child.tag.endswith("}title")]:
        shape["children"] = children
    if tag == "a":
        shape["node"] = int(given[XLINK + "href"])
    return shape


def lay_out(diagram: Diagram) -> Shape:
    return _shape(ElementTree.fromstring(_graph(diagram).draw(format="svg", prog="dot")))


def main() -> None:
    for game in GAMES.values():
        wanted = {layout_key(diagram): diagram for diagram in every_diagram(game)}
        rows = (f'"{key}":{json.dumps(lay_out(wanted[key]), separators=(",", ":"))}' for key in sorted(wanted))
        layouts_file(game.id).write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8", newline="\n")
        print(f"{layouts_file(game.id)}: {len(wanted)} layouts")


if __name__ == "__main__":
    main()
