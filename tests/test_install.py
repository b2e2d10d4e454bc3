"""A wheel and a git URL each install outside the checkout, and serve a lesson and a score from any folder."""

import json
import os
import urllib.request

import pytest

from explainer.text.folders import ROOT
from tests.support import servers
from tests.support.installing import build_wheel, clean_environment, run

pytestmark = pytest.mark.extended

SHEET = ROOT / "tests/fixtures/sheets/three-way-tie.json"


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    return clean_environment(tmp_path_factory.mktemp("clean"))


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_installs_and_serves(environment, tmp_path, source):
    if source == "wheel":
        package = build_wheel(tmp_path)
    elif (ROOT / ".git").exists():
        package = f"git+{ROOT.as_uri()}"
    else:
        pytest.skip("this is not a git checkout")
    run(environment / "pip", "uninstall", "--yes", "explainer")
    run(environment / "pip", "install", "--no-compile", package)
    command, bare = environment / "explainer", {"PATH": str(environment), "PYTHONPATH": ""}  # no system program
    here = {"cwd": tmp_path, "env": os.environ | bare}
    assert "No faults" in run(command, "check", **here)
    players = json.loads(run(command, "score", SHEET, "--json", **here))["players"]
    assert [player["total"] for player in players] == [31, 31, 31, -7]
    port = servers.free_port()
    link = run(command, "--port", str(port), "score", SHEET, "--link", **here).strip()
    with servers.running([command, "--port", str(port)], port, cwd=tmp_path, env=bare) as server:
        expected = {"learn?game=frenzy&lesson=setup": "data-target", "flow?game=frenzy": "<svg", "site.css": "#f8f1e4"}
        for url, text in {**{server.url + path: text for path, text in expected.items()}, link: "−7"}.items():
            assert text in urllib.request.urlopen(url).read().decode()
