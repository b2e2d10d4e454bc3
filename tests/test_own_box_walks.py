"""An owner wanders through the site and other people's links. Their box changes only when they edit it."""

from dataclasses import replace
from random import Random

import pytest

from explainer.catalog import GAMES
from explainer.engine.tonight import lookups, spelled
from explainer.site.common import box_choice
from explainer.site.common.stored_boxes import stored_boxes
from tests.support.boxes import fixture, invitation, own_box, packed
from tests.support.sweeps import rounds
from tests.support.tab import Tab

STEPS = 120
PAGES = ("host", "box", "score", "table")
VALUES = fixture("box")["box"]
TABLES = ("frenzy-3", "frenzy-4", "belratti-4", *fixture("rulebook_answers"))
OTHERS_LINKS = (
    *(
        f"invite-{table.partition('-')[0]}-en/?{box}tonight={table}"
        for table in TABLES
        for box in ("", f"box={VALUES}&")
    ),
    *(f"{path}?{box}tonight={table}" for path in ("box", "host") for table in TABLES for box in ("", f"box={VALUES}&")),
    f"box?game=frenzy&box={VALUES}&edit=0badcafe.999",
    *(
        link if "tonight=" in link else f"{link}&tonight=frenzy-4-book.x0xx0"
        for link in fixture("released")["links"]
        if link.startswith(("score", "table"))
    ),
)
NEVER = ("adopt-box", "answer end_at none")  # the first is an edit that copies a link; the second could empty a box


class Owner:
    """Keeps its own account of what it has entered."""

    def __init__(self, seed, links):
        self.random, self.links, self.tab = Random(seed), links, Tab()
        self.edits, self.answers = [], {game: {} for game in GAMES}
        for game, ops in {"belratti": ["answer end_at 7"], "frenzy": ["size 9 30", "answer reuse_tiles true"]}.items():
            self.tab.open(f"host?game={game}&players=5").follow("box?")
            for op in ops:
                self.do(op)

    def do(self, op):
        tab, words = self.tab, op.split(" ")
        if tab.url.startswith("box?") and ("fieldset", {}) in tab.page.tags:
            game = tab.params["game"]
            if words[0] == "answer":
                (setting,) = (s for s in lookups(GAMES[game].rules) if s.name == words[1])
                if value := [value for value in setting.values if spelled(value) == words[2]]:
                    self.answers[game][setting.name] = value[0]
                else:
                    self.answers[game].pop(setting.name, None)
            else:
                self.edits.append(op)
        tab.do(op)

    def step(self):
        tab, pick = self.tab, self.random.choice
        ops = [op for op in tab.page.values("data-do") if not op.startswith(NEVER)]
        ops += [f"{edit} {pick(['7', '12', '123'])}" for edit in tab.page.values("data-edit") if edit != "size 9"][:6]
        hrefs = [href for href in tab.page.values("href") if href.partition("?")[0] in PAGES]
        match self.random.choices(["tap", "link", "back", "reload", "type", "others"], [8, 7, 4, 1, 1, 2])[0]:
            case "tap" if ops:
                self.do(pick(ops))
            case "link":
                tab.open(pick(hrefs))
            case "back":
                for _ in range(min(pick([1, 1, 2, 5]), len(tab.history) - 1)):
                    tab.back()
            case "reload":
                tab.reload()
            case "type":
                self.tab = pick([tab, tab, tab.new_tab()]).open(f"{pick(PAGES)}?game={pick(list(GAMES))}")
            case "others" if self.links:
                self.tab = pick([tab, tab.new_tab()]).open(pick(self.links))

    def entered(self, game):
        return packed(*self.edits) if game == "frenzy" else "", self.answers[game]


def walk(seed, links):
    """Yields the owner after each step."""
    owner, checked = Owner(seed, links), None
    for _ in range(STEPS):
        owner.step()
        tab = owner.tab
        if (now := (tab.local["boxes.2"], [owner.entered(game) for game in GAMES])) != checked:
            assert [own_box(tab, game) for game in GAMES] == now[1], tab.history
            checked = now[0], [(values, dict(answers)) for values, answers in now[1]]
        if tab.url.startswith("host?") and "game" in tab.params:
            values, table = invitation(tab)
            assert (values, dict(table.answers)) == owner.entered(table.game), tab.history
        yield owner


@pytest.mark.parametrize("seed", range(rounds(6)))
def test_only_the_owners_edits_change_their_box_and_their_invitation(seed):
    assert len(list(walk(seed, OTHERS_LINKS))) == STEPS


@pytest.mark.parametrize("seed", range(rounds(3)))
@pytest.mark.slow
def test_without_a_link_no_old_address_brings_another_box_into_use(seed):
    for owner in walk(seed, ()):
        assert not any(stored_boxes(owner.tab.memory, game).visiting for game in GAMES), owner.tab.history


def test_the_walk_catches_an_address_that_overwrites_the_answers(monkeypatch):
    def overwriting(visit, kept, table, carried):
        return replace(kept, own=replace(kept.own, book=table.book))

    monkeypatch.setattr(box_choice, "_for_tonight", overwriting)
    with pytest.raises(AssertionError):
        list(walk(0, OTHERS_LINKS))
