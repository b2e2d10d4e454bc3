"""A copy of the project gets the game in third_game/, as docs/developer/extending.md says."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest

from explainer.site.router import PAGES
from explainer.text.folders import ROOT
from tests.support.pages import Parsed

ANSWERING = """
import json, sys
from explainer.site.router import answer
for line in sys.stdin:
    print(json.dumps(answer(*json.loads(line))), flush=True)
"""
OTHER_GAMES = re.compile("Belratti|Frenzy|벨라티|프렌지")


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    for part in ("explainer", "content", "scenarios", "tools"):
        shutil.copytree(ROOT / part, folder / part, ignore=shutil.ignore_patterns("previews"))
    shutil.copytree(ROOT / "tests/third_game", folder, dirs_exist_ok=True)
    catalog = folder / "explainer/catalog.py"
    source = catalog.read_text(encoding="utf-8").replace("= (BELRATTI, ", "= (STICKS, BELRATTI, ")
    catalog.write_text(f"from explainer.games.sticks.module import STICKS\n{source}", encoding="utf-8")
    return {"cwd": folder, "env": os.environ | {"PYTHONPATH": str(folder)}, "text": True}


@pytest.fixture(scope="module")
def ask(copy):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", ANSWERING], **pipes, **copy) as site:

        def send(url, *ops, routes=True):
            print(json.dumps([{"url": url, "ops": [op.split() for op in ops]}, routes]), file=site.stdin, flush=True)
            reply = json.loads(site.stdout.readline())
            assert not reply["screen"].endswith("/lost"), url
            return reply

        yield send


def text(reply):
    return Parsed(reply["html"]).text


@pytest.mark.extended
def test_explainer_check_covers_it_once_its_diagrams_are_laid_out(copy):
    subprocess.run([sys.executable, "-m", "tools.diagrams"], check=True, **copy)
    checked = subprocess.run([sys.executable, "-m", "explainer", "check"], capture_output=True, **copy)
    lessons = len(list((ROOT / "scenarios").glob("*/*.toml"))) + 1
    assert checked.returncode == 0 and f"{lessons} lessons" in checked.stdout, checked.stdout + checked.stderr


@pytest.mark.parametrize(("lang", "title"), [("en", "Sticks"), ("ko", "막대")])
@pytest.mark.parametrize("path", [path for path in PAGES if path not in ("hosting", "offline")])  # about no game
def test_every_shared_page_serves_it(ask, path, lang, title):
    assert title in text(ask(f"{path}?game=sticks&tonight=sticks-3&lang={lang}"))
    assert title in text(ask(f"{path}?game=sticks&lang={lang}"))


def test_its_lesson_refuses_and_accepts(ask):
    step = "learn?game=sticks&lesson=last"
    assert "too many" in text(ask(f"{step}&pick=three"))
    assert "Sticks left: 0" in text(ask(f"{step}&pick=two"))
    assert "Count ahead." in text(ask(f"{step}&step=done"))


@pytest.mark.parametrize("kind", ["drill=left", "check=1"])
def test_its_drill_has_one_right_answer(ask, kind):
    asked = ask(f"practice?game=sticks&{kind}&seed=1")
    left = int(re.search(r"Sticks left: (\d)", asked["html"])[1]) - 2
    answers = {a["data-target"]: a["href"] for _, a in Parsed(asked["html"]).tags if "data-target" in a}
    assert [target for target, url in answers.items() if "outcome right" in ask(url)["html"]] == [f"number:{left}"]


def test_its_practice_game_plays_to_the_end(ask):
    reply = ask("practice?game=sticks&play=new&table=sticks-2", "start")
    for count in (2, 1):  # 7, then 5 and the companion's 3; then 2, which the companion takes
        reply = ask(reply["url"], re.search(rf'data-do="(move \w+ take {count})"', reply["html"])[1])
    assert "Panda won." in text(reply) and not OTHER_GAMES.search(text(reply))


def test_its_rules_are_found_and_printed(ask):
    assert 'id="sticks.win"' in ask("search?q=last+stick")["html"]
    assert "Lay out 7 sticks." in text(ask("host?tonight=sticks-2"))
    (sheet,) = Parsed(ask("print?tonight=sticks-2", routes=False)["html"]).values("data-content")
    assert "Take up to 2 sticks." in sheet and "막대 7개를 놓아요." in sheet
