"""Faults in what a step offers and how it replies."""

from collections import defaultdict
from collections.abc import Iterator

from explainer.engine.game import legal_moves
from explainer.games.module import AnyModule
from explainer.site.learn.step import choice_offers
from explainer.teaching.lessons.library import Lesson
from explainer.text.strings import Words
from explainer.ui.taps import Taps


def untappable(lesson: Lesson, game: AnyModule) -> Iterator[str]:
    """Where every wrong option is refused, any legal move of the goal's kind is right, so its piece must take a tap."""
    for index, scene in enumerate(lesson.scenes):
        goal, refused = scene.goal, [choice for choice in scene.choices if choice.refusal]
        if not goal or not goal.move or not refused or len(refused) + 1 != len(scene.choices):
            continue
        offers = choice_offers(lesson, index, "en", lambda choice: {"href": choice})
        taps, words = Taps(offers, eager=True), game.narrator(Words("en"), scene.seat, scene.deal.tonight)
        pieces = Taps()
        game.table.draw(words, game.rules.view(scene.state, scene.seat), pieces, zones=scene.step.zones)
        depth = len(taps.held)
        missing = pieces.drawn - {offer.path[depth] for offer in offers}
        for move in legal_moves(game.rules, scene.state, scene.seat):
            path = game.table.tap_path(move)
            if move.verb == goal.move.verb and path[:depth] == taps.held and missing.intersection(path[depth:][:1]):
                yield f'{lesson.scenario.path}: step {scene.step.id!r}: "{move}" is right too, but can\'t be tapped'
                break


def reply_faults(dealt: list[Lesson]) -> Iterator[str]:
    """Of one lesson, as it is dealt at each table: a move may be legal at one and refused at another."""
    replies = defaultdict(set)
    headings, reasons = set(), set()
    for lesson in dealt:
        for index, scene in enumerate(lesson.scenes):
            reasons |= {(scene.step.id, reply) for reply in scene.step.reasons}
            for choice in scene.choices:
                headings |= {(scene.step.id, reply) for reply in scene.reply_ids(choice)}
                for text in lesson.texts.values():
                    if choice.move and (reply := text.steps[index].replies[choice.id]):
                        replies[text.path, scene.step.id, reply].add(bool(choice.refusal))
    for (path, step, _), refusals in replies.items():
        if len(refusals) > 1:
            yield f"{path}: step {step!r}: a refused move also gets a legal move's reply"
    for step, reply in sorted(reasons - headings):
        yield f"{dealt[0].scenario.path}: step {step!r}: reasons has no choice {reply!r}"
