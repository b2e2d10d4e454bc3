"""The GameModule of Belratti."""

from explainer.games.belratti import host, pieces, printed, whole_game
from explainer.games.belratti.coach import BelrattiCoach
from explainer.games.belratti.companion import BelrattiCompanion
from explainer.games.belratti.drills import review, round
from explainer.games.belratti.guide.screens import BelrattiGuide
from explainer.games.belratti.rules.game import RULES
from explainer.games.belratti.rules.ids import Rule
from explainer.games.belratti.rules.pictures import TAGS
from explainer.games.belratti.rules.state import State
from explainer.games.belratti.rules.view import View
from explainer.games.belratti.table import TABLE
from explainer.games.belratti.wording import WORDING, move_name, scores
from explainer.games.module import GameModule

BELRATTI = GameModule[State, View](
    rules=RULES,
    played=RULES,
    dealt_values=TAGS,
    wording=WORDING,
    move_name=move_name,
    scores=scores,
    core_minutes=7,
    drills=round.DRILLS + review.DRILLS,
    companion=BelrattiCompanion(),
    checklist=host.checklist,
    turn_lines=[["turn"]],
    icon="frame",
    cover=pieces.cover,
    table=TABLE,
    coach=BelrattiCoach(),
    pictured={Rule.REVIEW_MATCH: ("score", "themes")},
    laid_table=host.laid_table,
    printed_blocks=printed.reference,
    player_aid=printed.player_aid,
    guide=BelrattiGuide(),
    whole_game=whole_game.parts,
)
