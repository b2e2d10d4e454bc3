"""An invitation's link. A file host ignores the query, so there the game and language are a path, with its preview."""

from urllib.parse import quote, urlencode

from explainer.catalog import GAMES
from explainer.engine.tonight import Tonight
from explainer.teaching.lessons.library import path_for
from explainer.text.strings import LANGUAGES
from explainer.ui.page import Visit


def _path(game: str, lang: str) -> str:
    return f"invite-{game}-{lang}"


def invitation_paths() -> dict[str, tuple[str, str]]:
    """The game and language of each."""
    return {_path(game, lang): (game, lang) for game in GAMES for lang in LANGUAGES}


def first_lesson(game: str, tonight: Tonight | None) -> str:
    return next((lesson.id for lesson in path_for(GAMES[game], tonight)), "")


def invitation_url(guest: Visit, tonight: Tonight, any_language: bool = False) -> str:
    """`guest` is a visit in the guests' language. With `any_language`, each guest's own browser chooses."""
    if guest.static and not any_language:
        params = ({"box": guest.box} if guest.box else {}) | {"tonight": str(tonight)}
        return f"{_path(tonight.game, guest.t.lang)}/?{urlencode(params, quote_via=quote)}"
    lesson, lang = first_lesson(tonight.game, tonight), None if any_language else guest.t.lang
    return guest.url("learn", game=tonight.game, lesson=lesson, box=guest.box, tonight=tonight, lang=lang)


def invited_to(path: str, tonight: Tonight | None) -> dict[str, str] | None:
    """The parameters of /learn that an invitation's path stands for. None for any other path."""
    for known, (game, lang) in invitation_paths().items():
        if path.lower().startswith(known):
            return {"game": game, "lesson": first_lesson(game, tonight), "lang": lang}
    return None
