"""`explainer check`: replays every lesson, and checks texts, ids and links. Each fault names its file and cause."""

from contextlib import suppress
from pathlib import Path

from explainer.authoring.checks.courses import course_faults
from explainer.authoring.checks.diagrams import diagram_faults
from explainer.authoring.checks.encodings import encoding_notices
from explainer.authoring.checks.texts import rules_faults, string_faults
from explainer.catalog import GAMES, use_box
from explainer.engine.faults import FaultError
from explainer.teaching.lessons.library import scenario_files
from explainer.text.faults import in_english
from explainer.text.folders import CONTENT, SCENARIOS
from explainer.text.strings import Words


def faults(content: Path = CONTENT, scenarios: Path = SCENARIOS) -> list[str]:
    found = list(string_faults(content))
    for game in GAMES.values():
        found += rules_faults(game, content)
        try:
            found += course_faults(game, content, scenarios)
            found += diagram_faults(game)
        except FaultError as fault:
            found.append(in_english(fault))
        except KeyError as error:
            found.append(f"{scenarios / game.id}: its lessons can't be drawn, for a fault in the strings: {error}")
    return list(dict.fromkeys(found))


def notices(box: str, content: Path = CONTENT, scenarios: Path = SCENARIOS) -> list[str]:
    """What an author should know, though it is no fault."""
    written = sorted(
        path for folder in (content, scenarios) for path in folder.rglob("*") if path.suffix in (".toml", ".md")
    )
    return list(encoding_notices([*written, box] if box else written, Words("en")))


def run_check(box: str) -> int:
    found = faults()
    try:
        if box:
            use_box(box)
    except FaultError as fault:
        found.append(in_english(fault))
    with suppress(FaultError):  # the strings for the notices are broken, which is among the faults
        for notice in notices(box):
            print(notice)
    lessons = sum(len(scenario_files(game)) for game in GAMES)
    rules = sum(len(game.rules.rulebook.ids) for game in GAMES.values())
    print(
        "\n".join(found) or f"No faults in {lessons} lessons and {rules} rules, in both languages, or in the box file."
    )
    return 1 if found else 0
