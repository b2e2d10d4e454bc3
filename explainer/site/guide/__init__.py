"""/table: the guide to a game that is played with the real box. `names` and `taps` in the address are its save file."""

import json
from collections.abc import Callable
from dataclasses import dataclass, replace

from explainer.catalog import GAMES
from explainer.engine.tonight import Tonight
from explainer.games.guide import TELL, TELL_AFTER, Sitting, Tap, game_id_from, pack_names, unpack_names
from explainer.site.common.choosing import asked_tonight, chosen_game, game_chooser, players_fault
from explainer.site.common.resuming import back_to_guide, places_of
from explainer.site.guide.guided_game import MAX_SEATS, MAX_TAPS, GuidedGame
from explainer.site.guide.screens import BEGIN, NAME, UNDO, game_screen, start_screen, title_of
from explainer.state.packing import BrokenLinkError
from explainer.teaching.places import GuidePlace
from explainer.text.names import MAX_NAME, fitted_name, tidy_name
from explainer.ui.html import Child, h, join
from explainer.ui.notices import notice
from explainer.ui.page import Op, Page, Visit


@dataclass(frozen=True)
class Entered:
    names: tuple[str, ...]  # one for every possible seat, so that a smaller player count loses none
    guided: GuidedGame | None = None  # None until the game begins
    faults: tuple[str, ...] = ()  # strings under guide.fault

    def with_fault(self, fault: str) -> "Entered":
        return replace(self, faults=(*self.faults, fault))


def _read(visit: Visit) -> Entered:
    """A broken parameter costs only what it held."""
    try:
        entered = Entered(unpack_names(visit.params.get("names", ""), MAX_SEATS))
    except BrokenLinkError:
        entered = Entered(unpack_names("", MAX_SEATS)).with_fault("names")
    try:
        return replace(entered, guided=GuidedGame.read(visit.params["taps"])) if "taps" in visit.params else entered
    except BrokenLinkError as error:
        return entered.with_fault(error.cause)


def _told(entered: Entered, guided: GuidedGame, tap: Tap) -> Entered:
    """A tap that tells nothing new is left out, so that it leaves nothing to undo."""
    if len(guided.taps) == MAX_TAPS:
        return entered.with_fault("full")
    longer = guided.told(tap)
    return replace(entered, guided=longer) if longer and longer.states[-1] != guided.states[-1] else entered


def _in_game(entered: Entered, guided: GuidedGame, op: Op) -> Entered:
    """An op with a number says how many taps had been made on its page, which shows whether it is a repeat."""
    if op[0] == TELL:
        return _told(entered, guided, op[1:])
    if len(op) < 2 or not (op[1].isascii() and op[1].isdigit() and len(op[1]) <= len(str(MAX_TAPS))):
        return entered
    made = int(op[1])
    if op[0] == TELL_AFTER and op[2:] not in guided.taps[made:]:
        return _told(entered, guided, op[2:])
    return replace(entered, guided=guided.undone()) if op[0] == UNDO and len(guided.taps) >= made else entered


def _after(entered: Entered, op: Op, begun: Callable[[], GuidedGame]) -> Entered:
    if op == (BEGIN,):
        return replace(entered, guided=entered.guided or begun())
    if op[0] == NAME and len(op) == 3:
        names = tuple(fitted_name(op[2]) if str(seat) == op[1] else name for seat, name in enumerate(entered.names))
        entered = replace(entered, names=names)
        return entered.with_fault("long_name") if len(tidy_name(op[2])) > MAX_NAME else entered
    return _in_game(entered, entered.guided, op) if entered.guided else entered


def _notices(visit: Visit, entered: Entered) -> Child:
    texts = (visit.t(f"guide.fault.{fault}", name=MAX_NAME, taps=MAX_TAPS) for fault in dict.fromkeys(entered.faults))
    return [notice(text, alert=True) for text in texts]


def _page_title(visit: Visit, game: str) -> str:
    return f"{visit.t('guide.title')} · {visit.t(f'{game}.short_title')}"


def _start_page(visit: Visit, tonight: Tonight, entered: Entered) -> Page:
    game, back = tonight.game, back_to_guide(visit, places_of(visit), tonight.game)
    fault = players_fault(visit, game, "host.bad_players", n=tonight.players)
    above = join(_notices(visit, entered), notice(fault) if fault else None, back.link(visit) if back else None)
    chosen = visit.tonight_for(game) or "players" in visit.params
    params = {"game": game, "names": pack_names(entered.names)} | ({"tonight": str(tonight)} if chosen else {})
    body = start_screen(visit, tonight, entered.names, above)
    return Page(_page_title(visit, game), body, params, visit.t("guide.description"), game)


def _game_page(visit: Visit, guided: GuidedGame, entered: Entered) -> Page:
    tonight, game, names = guided.tonight, guided.tonight.game, pack_names(entered.names)
    params = {"game": game, "names": names, "taps": guided.param, "tonight": str(tonight)}
    words = GAMES[game].narrator(visit.t, tonight=tonight)
    url, seated = visit.url("table", **params), entered.names[: tonight.players]
    sitting = Sitting(visit, words, seated, url, guided.game_id, len(guided.taps))
    screen = guided.guide.screen(sitting, guided.states[-1])
    body = game_screen(sitting, tonight, screen, visit.url("table", game=game, names=names), _notices(visit, entered))
    stored = places = places_of(visit)
    if visit.ops and guided.taps:  # a game with no tap yet never takes the place of another
        place = GuidePlace() if screen.over else GuidePlace(guided.param, names)
        places = stored.changed(game, table=place).worked_on(game, "table")
    return Page(
        _page_title(visit, game),
        body,
        params,
        visit.t("guide.description"),
        game,
        screen=screen.phase,
        remember=places.stored_over(stored),
        announce=screen.announce or f"{screen.where} · {title_of(sitting, screen)}",
        work=f"table {game}",
    )


def _no_guide(visit: Visit, game: str) -> Page:
    t, title = visit.t, _page_title(visit, game)
    flow = h("a.button", t("ui.tab.flow"), href=visit.url("flow", game=game))
    body = h("div.narrow", h("h1", title), h("p", t("guide.no_guide")), flow)
    return Page(title, body, {"game": game}, t("guide.description"), game)


def page(visit: Visit) -> Page:
    entered = _read(visit)
    game = entered.guided.tonight.game if entered.guided else chosen_game(visit)
    if not game:
        chooser = game_chooser(visit)
        return replace(chooser, body=join(_notices(visit, entered), chooser.body))
    if not (guide := GAMES[game].guide):
        return _no_guide(visit, game)
    tonight = entered.guided.tonight if entered.guided else asked_tonight(visit, game)
    visit = replace(visit, tonight=tonight) if entered.guided else visit

    def begun() -> GuidedGame:
        """Scoring a game changes what the browser remembers, so the next game gets another id."""
        return GuidedGame.begun(tonight, guide, game_id_from(json.dumps(visit.memory, sort_keys=True)))

    for op in visit.ops:
        entered = _after(entered, op, begun)
    if entered.guided:
        return _game_page(replace(visit, tonight=tonight), entered.guided, entered)
    return _start_page(visit, tonight, entered)
