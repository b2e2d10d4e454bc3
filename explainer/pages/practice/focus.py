"""What the learner has to do now: the prompt, and the zones of the table that it is done in."""

from explainer.games.belratti.companion import still_missing
from explainer.games.belratti.rules.view import View as BelrattiView
from explainer.games.frenzy.rules.view import View as FrenzyView
from explainer.teaching.practice import companions
from explainer.teaching.practice.position import Position
from explainer.teaching.practice.record import MAX_MOVES
from explainer.text.narration import Narrator
from explainer.widgets.taps import TapPath

Zones = tuple[str, ...]

FOLLOW_UPS = {"pick": "pick", "keep": "keep", "done": "claim"}  # by a verb on offer: decisions within a phase
WHOLE_TABLE = {
    "belratti": ("score", "seats", "jokers", "hand"),
    "frenzy": ("seats", "customers", "tile-row", "shop", "tiles", "hand", "shop-card", "rivals"),
}
SCORED = ("customers", "shop", "tiles", "rivals")  # all that still matters once Frenzy is over
ZONES = {
    "belratti": {
        "order": ("score", "seats", "themes", "jokers"),
        "reveal": ("score", "seats", "themes", "middle"),
        "submit": ("themes", "middle", "hand", "jokers"),
        "select": ("score", "themes", "middle", "jokers"),
        "watch": ("score", "themes", "middle"),
        "review": ("score", "themes", "middle"),
        "end": ("score",),
    },
    "frenzy": {
        "buy": ("seats", "market"),
        "pick": ("customers", "tile-row"),
        "interim": ("scoring",),
        "draft": ("tile-row",),
        "swap": ("customers", "hand"),
        "play": ("seats", "trick", "hand"),
        "last_place": ("seats", "trick"),
        "take": ("customers", "trick", "shop"),
        "action": ("customers", "shop", "tiles"),
        "keep": ("shop",),
        "claim": ("customers", "shop", "tiles"),
        "final": ("scoring",),
    },
}


def decision(position: Position) -> str:
    view = position.view
    if (pause := companions.pause(view)) and pause != "hand_over":
        return pause
    return next((FOLLOW_UPS[move.verb] for move in position.offers() if move.verb in FOLLOW_UPS), str(view.phase))


def zones(game: str, now: str) -> tuple[Zones, Zones]:
    """Those under the prompt, and the rest of the table."""
    near = ZONES[game][now]
    return near, SCORED if now == "final" else tuple(zone for zone in WHOLE_TABLE[game] if zone not in near)


def _belratti_prompt(words: Narrator, view: BelrattiView, now: str, held: TapPath) -> str:
    left = still_missing(view) if now == "submit" else view.order - len(view.chosen)
    if held:
        kind, _, name = held[0].partition(":")
        now = f"joker_{name}" if kind == "joker" else f"{now}_theme"
    elif now == "submit":
        shared = companions.pause(view) == "hand_over"
        now = "submit_full" if not left else "submit_over" if left < 0 else "submit_shared" if shared else "submit"
    elif now == "select" and not left:
        now = "select_full"
    elif view.review:
        return words.say("hints.prompt.review", team=view.review.count("match"), fakes=view.review.count("fake"))
    return words.say(f"hints.prompt.{now}", n=abs(left), order=view.order, marked=len(view.marked))


def _frenzy_prompt(words: Narrator, view: FrenzyView, now: str, held: TapPath) -> str:
    if view.results:
        own = view.results[view.seat]
        return words.say("hints.prompt.won" if own.rank == 1 else "hints.prompt.final", rank=own.rank, coins=own.total)
    if now == "action" and len(held) > 1:
        ability = view.box.tiles[held[0].removeprefix("tile:")].ability
        now = "reserve" if ability == "secret" and view.settings.mode == "challenge" else ability
    elif held:
        now += "_held"
    elif now == "take" and view.cafe.full:
        now = "take_full"
    elif now == "play" and not view.trick:
        now = "lead"
    return words.say(f"hints.prompt.{now}", tokens=view.cafe.tokens, given=len(view.gifts))


def prompt(words: Narrator, position: Position, now: str, held: TapPath) -> str:
    view = position.view
    if position.moves_made >= MAX_MOVES and not position.over:
        return words.t("practice.limit", n=MAX_MOVES)
    if isinstance(view, BelrattiView):
        return _belratti_prompt(words, view, now, held)
    return _frenzy_prompt(words, view, now, held)
