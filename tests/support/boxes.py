"""What a browser's boxes hold, as its pages show it."""

import json
from copy import deepcopy
from pathlib import Path
from urllib.parse import parse_qsl

from explainer.catalog import GAMES, parse_tonight
from explainer.games.frenzy.own_box.editing import edited
from explainer.site.common.box_choice import with_boxes
from explainer.site.common.stored_tonight import with_stored_tonight
from explainer.site.router import visit_to
from tests.support.tab import Tab

FIXTURES = Path(__file__).parents[1] / "fixtures"


def fixture(name):
    return json.loads((FIXTURES / f"{name}.json").read_text(encoding="utf-8"))


def packed(*edits):
    """A `box` parameter, from edits such as "reward 0 8"."""
    return edited("", [tuple(edit.split()) for edit in edits])


def invitation(tab):
    """The card values and the table in the invitation on the screen."""
    params = dict(parse_qsl(tab.element("copy-link")["data-copy"].partition("?")[2]))
    return params.get("box", ""), parse_tonight(params["tonight"])


def own_box(tab, game="frenzy"):
    """The card values and answers that this browser would invite guests with. The tab is left as it is."""
    values, table = invitation(Tab(deepcopy(tab.local | tab.unstored)).open(f"host?game={game}"))
    return values, dict(table.answers)


def in_use(tab, game="frenzy"):
    """The card values and the table that a new game would get at the tab's address."""
    visit = with_stored_tonight(with_boxes(visit_to(tab.url, memory=tab.memory))[0])[0]
    return visit.box, visit.new_game_tonight(GAMES[game].rules)
