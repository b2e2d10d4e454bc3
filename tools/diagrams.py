"""`python -m tools.diagrams`: has Graphviz lay out every diagram, and writes each game's layouts.json."""

import json
from xml.etree import ElementTree

import pygraphviz

from explainer.catalog import GAMES
from explainer.teaching.diagram import Diagram, every_diagram
from explainer.teaching.graphs import column_graph
from explainer.teaching.layouts import Shape, layout_key, layouts_file

XLINK = "{http://www.w3.org/1999/xlink}"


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
    return _shape(
        ElementTree.fromstring(pygraphviz.AGraph(string=column_graph(diagram).source).draw(format="svg", prog="dot"))
    )


def main() -> None:
    for game in GAMES.values():
        wanted = {layout_key(diagram): diagram for diagram in every_diagram(game)}
        rows = (f'"{key}":{json.dumps(lay_out(wanted[key]), separators=(",", ":"))}' for key in sorted(wanted))
        layouts_file(game.id).write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8", newline="\n")
        print(f"{layouts_file(game.id)}: {len(wanted)} layouts")


if __name__ == "__main__":
    main()
