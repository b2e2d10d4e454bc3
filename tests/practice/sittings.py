"""Practice games for tests: tables of every kind, and learners who follow the hints or try anything."""

from explainer.catalog import GAMES, parse_tonight
from explainer.engine.tonight import Tonight, every_combination
from explainer.games.frenzy.practice.turning_points import findings
from explainer.site.router import show, visit_to
from explainer.teaching.practice.game import PracticeGame, to_param
from explainer.teaching.practice.position import position_of, step_of


def every_table(game):
    """Each combination of settings once, with the player counts taking turns."""
    rules, counts = GAMES[game].rules, GAMES[game].rules.players
    tonights = [Tonight.of(rules, counts[0], chosen) for chosen in every_combination(rules)]
    return [tonight.with_players(counts[(n + n // len(counts)) % len(counts)]) for n, tonight in enumerate(tonights)]


def record_of(tonight, seed, steps=()):
    tonight = parse_tonight(str(tonight))
    return PracticeGame(GAMES[tonight.game], tonight, seed, steps)


def records(tonight, seed, chance=None, whim=1.0):
    """The game after each step. The learner follows the hints, but with `chance` makes any legal move on a whim."""
    practice = record_of(tonight, seed)
    while not (position := position_of(practice)).over:
        yield practice
        if chance and chance.random() < whim:
            move = chance.choice([move for move in position.offers() if not position.refusal(move)])
        else:
            move = position.hint().move
        practice = practice.then(step_of(move))
    yield practice


def address(practice, more="", lang="en"):
    return f"practice?game={practice.tonight.game}&play={to_param(practice)}&lang={lang}{more}"


def shown(url, *ops):
    return show(visit_to(url, ops=tuple(tuple(op.split(" ")) for op in ops)))


def all_findings(doubts):
    """The turning points of a review of Frenzy, once all its parts are done."""
    found = findings(doubts, (), go_on=False)
    while found.turning_points is None:
        found = findings(doubts, found.totals, go_on=True)
    return found.turning_points
