"""Set-up: a new game, or the start of a later round. docs/author/lessons.md lists what a spec may pin."""

from collections.abc import Mapping
from itertools import islice
from typing import Any

from explainer.engine.chance import shuffled
from explainer.engine.fields import Fields, refuse_repeats
from explainer.engine.moves import Event, Log
from explainer.engine.values import without
from explainer.games.belratti.rules.ids import Rule
from explainer.games.belratti.rules.pictures import PICTURES
from explainer.games.belratti.rules.settings import SETTINGS
from explainer.games.belratti.rules.state import (
    FAKES_ADDED,
    HAND_SIZE,
    JOKER_BACKS,
    THEME_COUNT,
    Settings,
    State,
    manager_count,
)

PINS = ("players", "seed", "themes", "hands", "deck", "round", "points", "fakes", "used", "deck_size")
SEATING_PIN = "painters_from"  # in place of `round`: the first round in which the painters' block starts at this seat


def deal(spec: Mapping[str, Any]) -> tuple[State, tuple[Event, ...]]:
    fields = Fields(spec, (*PINS, SEATING_PIN, *(setting.name for setting in SETTINGS)))
    settings = Settings(**fields.settings(SETTINGS))
    players, seed = fields.number("players", min(HAND_SIZE), max(HAND_SIZE)), fields.get("seed", int, 0)
    pinned_hands = {str(seat): hand for seat, hand in fields.by_seat("hands", players).items()}
    hands = [Fields(pinned_hands, pinned_hands, "hands").many(str(seat), str, PICTURES) for seat in range(players)]
    themes, top = fields.many("themes", str, PICTURES), fields.many("deck", str, PICTURES)
    pinned = [*themes, *top, *(card for hand in hands for card in hand)]
    refuse_repeats(pinned)
    rest = iter(shuffled(without(PICTURES, *pinned), seed, "deck"))

    def filled(cards: tuple[str, ...], size: int, name: str) -> tuple[str, ...]:
        cards += tuple(islice(rest, max(0, size - len(cards))))
        if len(cards) != size:
            raise fields.fault("hand" if name == "hands" else "cards", field=name, n=size, found=len(cards))
        return cards

    dealt = tuple(filled(hand, HAND_SIZE[players], "hands") for hand in hands)
    themes = filled(themes, THEME_COUNT, "themes")
    points = filled((), fields.number("points", 0, len(PICTURES), 0), "points")
    fakes = filled((), fields.number("fakes", 0, settings.end_at - 1, 0), "fakes")
    deck = top + tuple(rest)
    if len(deck) < FAKES_ADDED:
        raise fields.fault("few_cards")
    deck_size = fields.number("deck_size", len(top), len(deck), len(deck))
    managers = manager_count(players)
    passes = (fields.number(SEATING_PIN, 0, players - 1, managers) - managers) % players
    state = State(
        settings,
        seed,
        dealt,
        deck[:deck_size],
        themes,
        round=fields.number("round", 1, 99, 1 + passes),
        discards=deck[deck_size:],
        points=points,
        fakes=fakes,
        used=fields.many("used", str, JOKER_BACKS),
    )
    if any(state.uses_left(joker) < 0 for joker in JOKER_BACKS):
        raise fields.fault("joker")
    return state, _events(state) if state.round == 1 else ()


def _events(state: State) -> tuple[Event, ...]:
    log = Log("setup")
    log.tell(Rule.SETUP_JOKERS, "jokers_laid", count=len(JOKER_BACKS))
    log.tell(Rule.SETUP_HANDS, "hands_dealt", count=len(state.hands[0]))
    log.tell(Rule.SETUP_ROLES, "roles_dealt", managers=len(state.managers), painters=len(state.painters))
    log.tell(Rule.SETUP_SEATING, "seated", seats=state.managers)
    log.tell(Rule.SETUP_THEMES, "themes", cards=state.themes)
    return tuple(log.events)
