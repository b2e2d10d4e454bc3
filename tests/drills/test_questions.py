import re
from collections import Counter

import pytest

from explainer import catalog
from explainer.catalog import GAMES, parse_tonight
from explainer.games.frenzy.rules.box import PRACTICE_SET
from explainer.site.router import show, visit_to
from explainer.teaching.drills.dealing import drills_of, offered, question
from tests.drills.oracle import ORACLES, VARIANTS
from tests.support.sweeps import sweep

KINDS = [(game, kind) for game in GAMES for kind in drills_of(GAMES[game]) if kind not in VARIANTS]
SEEDS = range(1, 81)
# Each box is the practice set after these substitutions.
BOXES = {
    "rich": {
        r"coins = (\d)": r"coins = 1\1",
        r"capacity = (\d)": "capacity = 7",
        r"\bnet = \d": "net = 3",
        r"upgraded_net = \d": "upgraded_net = 5",
        r"fine = \d": "fine = 9",
        r'"1st" = .*': '"1st" = { tiles = 2 }\n"-2" = { coins = 5, size = 1 }',
        "practice = true": "practice = false",
    },
    "bare": {
        r"(bought|placed|upgraded) = \{[^}]*\}": r"\1 = {}",
        r"capacity = \d": "capacity = 1",
        r"size_money = .*": "size_money = [0, 0]",
        r"net = \d": "net = 0",
        r"fine = \d": "fine = 0",
        r'ability = "\w+"': 'ability = "upgrade"',
    },
    "extreme": {
        r"(bought|placed) = \{[^}]*\}": r"\1 = { coins = 99, tokens = 99, tiles = 99, size = 99 }",
        r"capacity = \d": "capacity = 99",
        r"needs = \{[^}]*\}": 'needs = { game = 99, "game+" = 99 }',
        r'ability = "\w+"': 'ability = "expand"',
    },
}


@pytest.fixture
def use_box(tmp_path):
    def use(name):
        text = PRACTICE_SET.read_text(encoding="utf-8")
        for old, new in BOXES[name].items():
            text, count = re.subn(old, new, text)
            assert count
        (tmp_path / "box.toml").write_text(text, encoding="utf-8")
        catalog.use_box(str(tmp_path / "box.toml"))

    return use


def right_targets(q):
    return {option.target for option in q.options if option.right}


def assert_sound(game, kind, seed, tonight=None, deal=question):
    q = deal(GAMES[game], kind, seed, tonight)
    targets = [option.target for option in q.options]
    assert right_targets(q) == ORACLES[game][kind](GAMES[game].rules.view(q.state, q.seat), q), (kind, seed)
    assert len(set(targets)) == len(targets) > len(right_targets(q)) > 0, (kind, seed)
    assert {option.rule for option in q.options} <= {"", *drills_of(GAMES[game])[kind].rules}, (kind, seed)
    return q


@pytest.mark.parametrize("game", GAMES)
def test_each_game_has_at_least_eight_kinds(game):
    assert len(offered(GAMES[game])) == len(set(ORACLES[game]) - set(VARIANTS)) >= 8


@pytest.mark.parametrize(("game", "kind"), sweep(KINDS))
def test_exactly_the_right_options_are_right_and_they_move_about(game, kind):
    questions = [assert_sound(game, kind, seed) for seed in SEEDS]
    places = Counter([option.right for option in q.options].index(True) for q in questions)
    assert max(places.values()) <= 0.7 * len(SEEDS)
    assert len({min(right_targets(q)) for q in questions}) >= 3
    assert sum(q.exposes_misreading for q in questions) >= 0.9 * len(SEEDS)


@pytest.mark.parametrize(
    ("tonight", "kind"),
    [
        ("belratti-4-end_at.7-win_at.16", "ending"),
        ("belratti-4-joker_uses.3", "joker"),
        ("belratti-4-joker_uses.2", "comeback"),
        ("frenzy-4-all_repeats_drop.true", "rank"),
        ("frenzy-4-all_repeats_drop.true", "take"),
        ("frenzy-4-upgraded_as_normal.false", "customers"),
    ],
)
def test_questions_follow_tonights_house_rules(tonight, kind):
    table = parse_tonight(tonight)
    for seed in sweep(SEEDS[:30]):
        q = assert_sound(table.game, kind, seed, table)
        assert all(getattr(q.state.settings, name) == value for name, value in table.changed)


@pytest.mark.parametrize("box", BOXES)
def test_other_boxes_give_sound_questions_that_can_be_drawn(box, use_box):
    use_box(box)
    kinds = [drill.kind for drill in offered(GAMES["frenzy"])]
    assert (
        set(drills_of(GAMES["frenzy"])) - {*kinds, *VARIANTS}
        == {"rich": set(), "bare": set(), "extreme": {"replace"}}[box]
    )
    for kind in kinds:
        for seed in sweep(SEEDS[:3]):
            target = assert_sound("frenzy", kind, seed).options[0].target
            html = show(visit_to(f"practice?game=frenzy&drill={kind}&seed={seed}&pick={target}&lang=en")).html
            assert 'class="outcome' in html
            assert ("Practice set" in html) == (box != "rich")
    assert "1/8" in show(visit_to("practice?game=frenzy&check=1&lang=en")).html


def test_a_question_that_a_box_cannot_produce_says_so(use_box):
    use_box("extreme")
    html = show(visit_to("practice?game=frenzy&drill=replace&seed=1&lang=en")).html
    assert "come up with this box" in html
    assert "drill=rank" in html
