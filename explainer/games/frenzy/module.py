"""The GameModule of Board Game Cafe Frenzy."""

from dataclasses import astuple
from functools import partial

from explainer.games.frenzy import host, pieces, printed, whole_game
from explainer.games.frenzy.box_grids import FrenzyGrids
from explainer.games.frenzy.calculator.page import page as calculator
from explainer.games.frenzy.coach import FrenzyCoach
from explainer.games.frenzy.companion import FrenzyCompanion
from explainer.games.frenzy.drills import construction, opening, scoring, variants
from explainer.games.frenzy.guide.screens import FrenzyGuide
from explainer.games.frenzy.own_box.editing import edited as edited_box
from explainer.games.frenzy.own_box.section import section as box_section
from explainer.games.frenzy.own_box.values import from_param as box_from_param
from explainer.games.frenzy.rules.box import PRACTICE, Box
from explainer.games.frenzy.rules.game import RULES, Frenzy
from explainer.games.frenzy.rules.ids import Rule
from explainer.games.frenzy.rules.state import State
from explainer.games.frenzy.rules.view import View
from explainer.games.frenzy.table import TABLE
from explainer.games.frenzy.wording import WORDING, move_name, scores
from explainer.games.module import BoxValues, GameModule, OwnPage

PICTURED: dict[str, tuple[str, ...]] = {
    Rule.BUILD_REVEAL: ("market",),
    Rule.OPEN_RANK: ("trick",),
    Rule.ACTION_STORE: ("tiles",),
    Rule.FINAL_CUSTOMERS: ("customers", "pays", "shop", "tiles"),
}


def frenzy(box: Box = PRACTICE) -> GameModule[State, View]:
    """With the values of this box, except in lessons, whose scripts depend on the practice set."""
    return GameModule(
        rules=RULES,
        played=Frenzy(box),
        dealt_values=astuple(box),
        wording=WORDING,
        move_name=move_name,
        scores=scores,
        core_minutes=10,
        present_minutes=6,
        drills=(
            *construction.DRILLS,
            variants.SHORT,
            *opening.DRILLS,
            variants.CLAIM,
            variants.FINES,
            *scoring.DRILLS,
            variants.EFFECT,
        ),
        companion=FrenzyCompanion(),
        checklist=host.checklist,
        turn_lines=[["hand"], ["play", "take", "act"]],
        icon="cafe",
        cover=pieces.cover,
        table=TABLE,
        coach=FrenzyCoach(),
        pictured=PICTURED,
        laid_table=host.laid_table,
        printed_blocks=printed.reference,
        player_aid=printed.player_aid,
        whole_game=whole_game.parts,
        box_values=BoxValues(box_from_param, edited_box, box_section),
        box_grids=FrenzyGrids(),
        score_pad=printed.score_pad,
        guide=FrenzyGuide(box),
        pages=[OwnPage("score", "score", partial(calculator, box=box))],
    )
