"""Diagrams are laid out beforehand: they show with no Graphviz, and a stale layout is named but breaks no page."""

import subprocess
import sys
from itertools import islice

import pytest

from explainer.authoring.checks.diagrams import diagram_faults
from explainer.catalog import GAMES
from explainer.teaching import layouts
from explainer.teaching.diagram import every_diagram
from explainer.text.strings import all_strings
from tests.support.pages import drawn
from tests.support.sweeps import QUICK

FLOW = "flow?game=belratti&lang=en"
WITHOUT_GRAPHVIZ = """
import sys
sys.modules["graphviz"] = sys.modules["pygraphviz"] = None
from explainer.site.router import show, visit_to
assert show(visit_to("flow?game=frenzy")).html.count('class="diagram"') == 3
"""


def shapes_in(shape):
    yield shape
    for child in shape.get("children", ()):
        yield from shapes_in(child)


@pytest.mark.slow
def test_they_show_where_graphviz_cannot_be_imported():
    subprocess.run([sys.executable, "-c", WITHOUT_GRAPHVIZ], check=True)


@pytest.mark.parametrize("game", GAMES)
def test_each_layout_has_every_line_box_and_arrow_once(game):
    for diagram in set(islice(every_diagram(GAMES[game]), 200 if QUICK else None)):
        shapes = list(shapes_in(layouts.stored_layouts(game)[layouts.layout_key(diagram)]))
        assert sorted(shape["line"] for shape in shapes if "line" in shape) == list(range(len(diagram.lines)))
        assert sorted(shape["node"] for shape in shapes if "node" in shape) == list(range(len(diagram.nodes)))
        assert sum(shape["attributes"].get("class") == "edge" for shape in shapes) == len(diagram.arrows)


def test_they_quote_tonights_numbers():
    assert "under 6" in drawn(FLOW).text
    assert "under 7" in drawn(f"{FLOW}&tonight=belratti-4-end_at.7").text


@pytest.mark.parametrize(
    ("label", "stale", "diagrams"), [("later", False, 2), ("once again", True, 2), ("once\nagain", True, 1)]
)
def test_a_changed_label_still_shows_and_the_check_names_the_command(monkeypatch, label, stale, diagrams):
    monkeypatch.setitem(all_strings("en"), "belratti.when.again", label)
    assert ["python -m tools.diagrams" in fault for fault in diagram_faults(GAMES["belratti"])] == [True] * stale
    page = drawn(FLOW)
    assert page.values("class").count("diagram") == diagrams
    assert label in page.text if diagrams == 2 else all_strings("en")["belratti.phase.review.title"] in page.text


@pytest.mark.parametrize("content", [None, b"", b"<<<<<<< HEAD", b"[1]"])
def test_a_missing_or_broken_file_holds_no_layouts(monkeypatch, tmp_path, content):
    monkeypatch.setattr(layouts, "layouts_file", lambda game: tmp_path / "layouts.json")
    if content is not None:
        (tmp_path / "layouts.json").write_bytes(content)
    assert layouts.stored_layouts.__wrapped__("belratti") == {}
