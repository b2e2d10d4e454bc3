"""What a lesson's first visit loads, and what is left for the other pages."""

import re

from explainer.catalog import GAMES
from explainer.client import assets
from explainer.teaching.lessons.library import lessons
from explainer.text.folders import PACKAGE
from tests.support.pages import drawn


def light_pages():
    yield from ("", "learn")
    for game in GAMES:
        yield from (f"learn?game={game}", f"learn?tonight={game}-4")
        for lesson in lessons(GAMES[game]).values():
            for scene in (lesson.scenes[0], lesson.scenes[-1]):
                pick = scene.goal.id if scene.goal else ""
                yield f"learn?game={game}&lesson={lesson.id}&step={scene.step.id}&pick={pick}"


def selectors(css):
    """Without what is inside :not(), :is() and the like."""
    heads = re.findall(r"(?:^|(?<=[{}]))([^{}@;]+)\{", css)
    plain = (re.sub(r"\((?:[^()]|\([^()]*\))*\)", "", head) for head in heads)
    return {part for head in plain for part in head.split(",")}


def test_no_rule_that_a_lesson_or_the_home_page_needs_is_left_for_later():
    used = {name for url in light_pages() for classes in drawn(url).values("class") for name in classes.split()}
    later = selectors(assets.files()["full.css"]) - selectors(assets.files()["site.css"])
    needs = {selector: set(re.findall(r"\.([a-z][\w-]*)", selector)) for selector in later if ":is" not in selector}
    assert len(later) > 100
    assert not [selector for selector, names in needs.items() if names and names <= used]


def test_no_script_nests_template_literals():
    """rjsmin would take the spaces out of the inner one."""
    scripts = (path for path in PACKAGE.rglob("*.js") if "node_modules" not in path.parts)
    assert not [path for path in scripts if re.search(r"\$\{[^}]*`", path.read_text(encoding="utf-8"))]
