"""What a tap does in a practice game. Each op names the position that it was made in, and counts only there."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from explainer.catalog import GAMES
from explainer.engine.moves import Move
from explainer.teaching.practice.companion import Advice
from explainer.teaching.practice.game import PracticeGame, to_param
from explainer.teaching.practice.position import GO, Position, position_of, step_of
from explainer.text.strings import Words
from explainer.ui.page import Op
from explainer.ui.taps import Action, Offer, TapPath, Taps

STAMP_LENGTH = 8


@dataclass(frozen=True, slots=True)
class PlayAddress:
    """All that the address holds: the game, a half-made move, a refused one, and whether hints are on."""

    practice: PracticeGame
    held: TapPath = ()
    tried: str = ""
    hints: bool = False

    @classmethod
    def read(cls, practice: PracticeGame, params: Mapping[str, str]) -> "PlayAddress":
        return cls(practice, tuple(params.get("hold", "").split()), params.get("tried", ""), params.get("hint") == "on")

    @property
    def params(self) -> dict[str, object]:
        game, play, hint = self.practice.tonight.game, to_param(self.practice), "on" if self.hints else None
        return {"game": game, "play": play, "hold": " ".join(self.held), "tried": self.tried, "hint": hint}

    @property
    def stamp(self) -> str:
        return self.practice.digest[:STAMP_LENGTH]

    @property
    def work(self) -> str:
        return f"game/{self.practice.tonight}/{self.practice.seed}"

    def work_when(self, over: bool) -> str:
        """A finished game is a work of its own, so that Back returns to its review from a replay of the same deal."""
        return f"{self.work}/{self.stamp}" if over else self.work

    def _moved(self, step: str) -> "PlayAddress":
        position = position_of(self.practice)
        if not (move := position.offered(step)):
            return self
        if position.refusal(move):
            return replace(self, tried=step)
        still_held = path_of(position, move)[:1] if move.verb in GAMES[position.game.id].coach.repeated_verbs else ()
        return PlayAddress(self.practice.then(step), still_held, hints=self.hints)

    def after(self, ops: Iterable[Op]) -> "PlayAddress":
        """All of a message's taps were made on one page, so only one of them can change the position."""
        address, stamp = self, self.stamp
        for op in ops:
            if op in (("hint", "on"), ("hint", "off")):
                address = replace(address, hints=op[1] == "on", tried="")
            elif op[1:2] == (stamp,) and address.practice is self.practice:
                if op[0] == "hold":
                    address = replace(address, held=op[2:], tried="")
                elif op[0] == "move":
                    address = address._moved(" ".join(op[2:]))
                elif op[0] == "undo":
                    address = PlayAddress(self.practice.undone(), hints=address.hints)
        return address


def action(*words: str) -> Action:
    return {"type": "button", "data_do": " ".join(words)}


def path_of(position: Position, move: Move) -> TapPath:
    return ("do:go",) if move == GO else GAMES[position.game.id].table.tap_path(move)


def _next_tap(held: TapPath, path: TapPath) -> str:
    """The path's next target, or the held one that must be let go first."""
    astray = (target for target, wanted in zip(held, (*path[:-1], ""), strict=False) if target != wanted)
    return next(astray, None) or path[len(held)]


def taps_for(t: Words, address: PlayAddress, position: Position, hint: Advice | None, refused: Move | None) -> Taps:
    stamp, paths = address.stamp, {move: path_of(position, move) for move in position.offers()}
    allowed = {path for move, path in paths.items() if not position.refusal(move)}
    legal = {path[:end] for path in allowed for end in range(len(path))}

    def hold(held: TapPath) -> Action:
        """A piece with which nothing legal can be done is refused at the first tap."""
        hopeless = None if held in legal else next((m for m, path in paths.items() if path[: len(held)] == held), None)
        return action("move", stamp, step_of(hopeless)) if hopeless else action("hold", stamp, *held)

    labels = {GO: t(f"{position.game.id}.hints.pause.{position.pause}")} if GO in paths else {}
    offers = (Offer(path, action("move", stamp, step_of(move)), labels.get(move, "")) for move, path in paths.items())
    taps = Taps(offers, address.held, hold)
    marked = ((hint.move if hint else None, "hinted"), (refused, "wrong"))
    closing = GAMES[position.game.id].coach.closing_verbs
    early = (path[-1] for move, path in paths.items() if move.verb in closing and path not in allowed)
    marks = {_next_tap(taps.held, paths[move]): mark for move, mark in marked if move in paths}
    taps.marks = dict.fromkeys(early, "too-early") | marks
    return taps
