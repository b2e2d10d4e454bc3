"""Practice games for tests: tables of every kind, and learners who follow the hints or try anything."""

from explainer.catalog import GAMES, parse_tonight
from explainer.engine.tonight import Tonight, every_combination
from explainer.site.router import show, visit_to
from explainer.teaching.practice.position import position_of, step_of
from explainer.teaching.practice.record import PracticeGame, to_param


def every_table(game):
    """Each combination of settings once, with the player counts taking turns."""
    rules, counts = GAMES[game].rules, GAMES[game].rules.players
    tables = [Tonight.of(rules, counts[0], chosen) for chosen in every_combination(rules)]
    return [table.with_players(counts[(n + n // len(counts)) % len(counts)]) for n, table in enumerate(tables)]


def record_of(table, seed, steps=()):
    table = parse_tonight(str(table))
    return PracticeGame(GAMES[table.game], table, seed, steps)


def records(table, seed, chance=None, whim=1.0):
    """Each record of a whole game. The learner follows the hints, but with `chance` makes any legal move on a whim."""
    record = record_of(table, seed)
    while not (position := position_of(record)).over:
        yield record
        if chance and chance.random() < whim:
            move = chance.choice([move for move in position.offers() if not position.refusal(move)])
        else:
            move = position.hint().move
        record = record.then(step_of(move))
    yield record


def address(record, more="", lang="en"):
    return f"practice?game={record.tonight.game}&play={to_param(record)}&lang={lang}{more}"


def shown(url, *ops):
    return show(visit_to(url, ops=tuple(tuple(op.split(" ")) for op in ops)))
