"""A finished practice game's review. One that takes long comes in parts, and the address holds what it has found."""

from dataclasses import replace

from markupsafe import Markup

from explainer.catalog import GAMES
from explainer.games.module import Review, Reviewing
from explainer.site.practice.moves import PlayAddress
from explainer.site.practice.start import new_game_url
from explainer.state.packing import BrokenLinkError, pack, unpack
from explainer.teaching.practice.position import Position
from explainer.text.narration import Narrator
from explainer.ui.html import h
from explainer.ui.page import Op, Visit

PARAM = "review"  # also the op that asks for the next part
LINK_VERSION = 2  # any change in how a review searches needs a new one, and older links then start their review again


def _found(visit: Visit, address: PlayAddress) -> tuple[int, ...]:
    """Whatever is broken or another game's is left out, and worked out again."""
    try:
        stamp, *numbers = unpack(visit.params.get(PARAM, ""), LINK_VERSION).split(" ")
        return tuple(int(number[:5]) for number in numbers) if stamp == address.stamp else ()
    except (BrokenLinkError, ValueError):
        return ()


def _next_part(address: PlayAddress, found: tuple[int, ...]) -> Op:
    return PARAM, address.stamp, str(len(found))


def review_of(visit: Visit, words: Narrator, address: PlayAddress, position: Position) -> Review:
    practice, found = address.practice, _found(visit, address)

    def url_after(steps: int) -> str:
        return visit.url("practice", **PlayAddress(replace(practice, steps=practice.steps[:steps]), hints=True).params)

    asked = Reviewing(visit, words, practice, url_after, found, go_on=_next_part(address, found) in visit.ops)
    return GAMES[words.game].coach.review(asked, position.state)


def params(address: PlayAddress, review: Review) -> dict[str, str]:
    return {PARAM: pack(" ".join([address.stamp, *map(str, review.found)]), LINK_VERSION)} if review.found else {}


def details(address: PlayAddress, review: Review) -> Markup:
    return h("div", review.details, data_auto=None if review.finished else " ".join(_next_part(address, review.found)))


def again(visit: Visit, address: PlayAddress) -> Markup:
    same = visit.url("practice", **PlayAddress(replace(address.practice, steps=()), hints=address.hints).params)
    return h(
        "div.row.afterwards",
        h("a.button.same-deal", visit.t("practice.same_deal"), href=same),
        h("a.button.quiet", visit.t("practice.again"), href=new_game_url(visit, address.practice.tonight)),
    )
