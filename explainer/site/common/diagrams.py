"""A Graphviz diagram as inline SVG."""

from collections.abc import Callable, Mapping

from markupsafe import Markup

from explainer.teaching.diagram import Diagram
from explainer.teaching.layouts import Shape, layout_of
from explainer.ui.html import h


def drawn_diagram(
    game: str, diagram: Diagram, name: str, node_attributes: Callable[[str], Mapping[str, str]]
) -> Markup:
    """`node_attributes` gets a node's id. A diagram that has not been laid out is a list of its nodes."""
    layout, lines = layout_of(game, diagram), diagram.lines
    if not layout:
        return h("ol", (h("li", h("b", node.lines[0]), " ", " ".join(node.lines[1:])) for node in diagram.nodes))

    def element(shape: Shape) -> Markup:
        inside = lines[shape["line"]] if "line" in shape else map(element, shape.get("children", ()))
        node = diagram.nodes[shape["node"]] if "node" in shape else None
        own = {**node_attributes(node.id), "xlink:title": node.lines[0]} if node else {}
        return h(shape["tag"], inside, **own, **shape["attributes"])

    width = layout["attributes"]["viewBox"].split()[2]
    return h("div.diagram", element(layout), role="group", aria_label=name, style=f"--units:{width}")
