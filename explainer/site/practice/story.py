"""What has happened in a practice game: the news since the learner's last move, the table talk, and the whole log."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from markupsafe import Markup

from explainer.catalog import GAMES
from explainer.engine.moves import Event
from explainer.site.practice.moves import PlayAddress
from explainer.teaching.practice.position import LEARNER, Position, whole_log
from explainer.text.narration import Narrator, capitalised
from explainer.ui.html import h, icon
from explainer.ui.page import Page, Visit
from explainer.ui.rule_links import event_log
from explainer.ui.table import avatar, speaker

LOG_PAGE = 40  # lines


def _told(position: Position) -> list[Event]:
    echoes, ending = GAMES[position.game.id].coach.echoes, position.game.phases[-1].id
    events = [event for event in position.news if event.key not in echoes]
    return [event for event in events if event.phase == ending] or events


def news_text(words: Narrator, position: Position) -> str:
    return " ".join(map(words.event, _told(position)))


def _in_one_breath(words: Narrator, deeds: Sequence[Event], seat: int | None) -> str:
    """The seat is named once, and a repeated sentence is counted."""
    first, *rest = (f"{said} ×{n}" if n > 1 else said for said, n in Counter(map(words.event, deeds)).items())
    subject = "" if seat is None else capitalised(words.t("practice.subject", seat=words.name(seat)))
    return " ".join([first, *(capitalised(said.removeprefix(subject)) for said in rest)])


def _news_lines(visit: Visit, words: Narrator, events: Sequence[Event]) -> Iterator[Markup]:
    """One line for what a seat did in a phase, linked to the rule that it began with."""
    for (seat, _), group in groupby(events, lambda event: (event.data.get("seat"), event.phase)):
        deeds = list(group)
        for line in [[event] for event in deeds] if seat is None else [deeds]:
            who = icon("rules") if seat is None else avatar(seat, LEARNER)
            text = h("span", _in_one_breath(words, line, seat))
            yield h("li", h("a", who, text, href=visit.rule_url(words.game, line[0].rule)))


def news(visit: Visit, words: Narrator, position: Position) -> Markup | None:
    if not (events := _told(position)):
        return None
    title = visit.t("practice.news" if position.moves_made else "practice.first_news")
    return h("section.news", h("h3", title), h("ul.log", _news_lines(visit, words, events)))


def table_talk(words: Narrator, position: Position) -> Markup | None:
    lines = [
        h("li", h("p", speaker(words, said.seat), " ", words.say(f"hints.talk.{said.key}", **said.data)))
        for said in position.heard
    ]
    return h("ul.table-talk", lines) if lines else None


def log_page(visit: Visit, words: Narrator, address: PlayAddress) -> Page:
    """`log` is a page's number. Anything else is the latest page."""
    t, events, params = visit.t, whole_log(address.practice), address.params
    pages = [str(number + 1) for number in range(-(-len(events) // LOG_PAGE))]
    number = int(visit.params["log"]) if visit.params["log"] in pages else len(pages)
    end = len(events) - (len(pages) - number) * LOG_PAGE  # so that the latest page is a full one

    def turn(label: str, to: int) -> Markup | None:
        url = visit.url("practice", **params, log=to)
        return h("a.button.quiet", t(f"practice.{label}"), href=url, data_replace=True) if str(to) in pages else None

    title = t("practice.log_page", n=number, of=len(pages))
    back = h(
        "a.button",
        t("practice.back"),
        href=visit.url("practice", **params),
        data_replace=True,
        data_resume=address.work_when(over=events[-1].phase == words.rules.phases[-1].id),
    )
    lines = event_log(visit, words, events[max(0, end - LOG_PAGE) : end])
    onward = h("div.row", turn("later", number + 1), back, data_focus=number if number == len(pages) else None)
    body = h("div.narrow", h("h1", title), turn("earlier", number - 1), lines, onward)
    return Page(title, body, params | {"log": number}, t("practice.shared"), words.game, f"log/{number}")
