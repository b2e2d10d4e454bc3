"""The ready check. The address holds its seed and settings, a letter for each answer, and the question (`at`)."""

from dataclasses import dataclass, replace

from markupsafe import Markup

from explainer.catalog import GAMES
from explainer.engine.tonight import Tonight
from explainer.site.common.resuming import places_of
from explainer.site.learn.lesson_list import lesson_url
from explainer.site.practice.drills.asked import Asked, drill_header, given_seed
from explainer.teaching.drills.ready import CHECK_FORMAT, FIRST_FORMAT, Check, CheckItem
from explainer.teaching.lessons.showing import step_for_rule
from explainer.teaching.places import CheckPlace, Places
from explainer.ui.html import h, icon, join
from explainer.ui.notices import notice
from explainer.ui.page import Page, Visit
from explainer.ui.rule_links import rule_link
from explainer.ui.sharing import share_button


@dataclass(frozen=True)
class Paper:
    """All that decides which questions a check asks."""

    game: str
    version: int
    seed: int
    tonight: Tonight | None  # in version 1, tonight's

    @property
    def own_tonight(self) -> Tonight | None:
        return None if self.version == FIRST_FORMAT else self.tonight

    @property
    def work(self) -> str:
        return f"check/{self.game}/{self.version}/{self.seed}/{self.tonight or ''}"

    def params(self, answers: str = "", at: int | None = None) -> dict[str, object]:
        dealt = {"game": self.game, "check": self.version, "seed": self.seed, "table": self.own_tonight}
        return {**dealt, "answers": answers, "at": at}

    def place(self, check: Check) -> CheckPlace:
        return CheckPlace(self.seed, check.letters, str(self.tonight or ""), self.version)

    def asked(self, visit: Visit, item: CheckItem) -> Asked:
        return Asked(visit, self.game, item.drill, item.question, item.picked, self.own_tonight)


def _tally(visit: Visit, check: Check, now: int | None = None) -> Markup:
    marks = []
    for place, item in enumerate(check.items):
        mark = ("hit" if item.right else "miss") if item.picked else "on" if place == now else None
        marks.append(h("i", cls=mark))
    said = visit.t("drills.check.so_far", right=check.score, answered=len(check.letters))
    return h("span.dots", marks, role="img", aria_label=said)


def _question_page(visit: Visit, paper: Paper, check: Check, place: int) -> Page:
    game, seed = paper.game, paper.seed
    t, item, count = visit.t, check.items[place], len(check.items)
    title, asked = t("drills.check.title"), paper.asked(visit, item)

    def url(answers: str, at: int | None = None) -> str:
        return visit.url("practice", **paper.params(answers, at))

    last = place + 1 == count
    onward = h(
        "a.button.next",
        t("drills.check.see_result" if last else "ui.next"),
        href=url(check.letters, place + 2 if place + 1 < len(check.letters) else None),
        data_replace=True,
    )
    alone = visit.url("practice", game=game, drill=item.drill.kind, seed=item.seed, table=paper.own_tonight)
    share = share_button(visit, alone, title)
    where = t("drills.check.place", game=t(f"{game}.short_title"), n=place + 1, of=count)
    body = h(
        "div.lesson.drill",
        drill_header(visit, game, where, title, _tally(visit, check, place), share),
        asked.section(lambda option: url(check.letters + item.letter(option), place + 1), onward),
    )
    params = paper.params(check.letters, place + 1 if item.picked else None)
    about = t("drills.check.blurb", n=count)
    return Page(
        f"{title} · {t(f'{game}.short_title')}",
        body,
        params,
        about,
        game,
        f"check/{seed}/{place}",
        work=paper.work,
    )


def _weak_rule(visit: Visit, paper: Paper, rule: str, item: CheckItem) -> Markup:
    """The rule and the lesson are tonight's or, for a reader with no settings, those of the check's settings."""
    game, t, links = paper.game, visit.t, []
    at_tonight = replace(visit, tonight=visit.tonight_for(game) or paper.tonight or visit.tonight)
    if step := step_for_rule(GAMES[game], rule, at_tonight.tonight):
        label = t("drills.check.lesson", title=step[0].texts[t.lang].title)
        links.append(h("a.rule-link", icon("learn"), label, href=lesson_url(at_tonight, *step)))
    again = visit.url("practice", game=game, drill=item.drill.kind, table=paper.own_tonight)
    links.append(h("a.rule-link", icon("practice"), t("drills.check.drill"), href=again))
    reason = h("p.aside", paper.asked(visit, item).say(item.question.reason))
    return h(
        "li.panel", h("h3", rule_link(at_tonight, GAMES[game].rules, rule)), reason, h("div.row", links), data_rule=rule
    )


def _result_page(visit: Visit, paper: Paper, check: Check) -> Page:
    """The link may be a friend's, so the title speaks to the reader only if they have earned it."""
    game, seed = paper.game, paper.seed
    t, params, name = visit.t, paper.params(check.letters), visit.t(f"{game}.short_title")
    stored = places_of(visit).games[game]
    earned = check.passed and (stored.check_passed or stored.check == paper.place(check))
    title = t("drills.check.passed" if earned else "drills.check.result", game=name)
    score = t("drills.check.score", n=check.score, of=len(check.items))
    weak = [_weak_rule(visit, paper, rule, item) for rule, item in check.weak_rules.items()]
    looks = ("a.button", "a.button.quiet")
    play, retake = looks if check.passed else reversed(looks)
    body = h(
        "div.narrow.closing.drill",
        h(
            "header.felt",
            icon("trophy" if check.passed else "learn"),
            h("h1", title),
            h("p.check-score", score),
            _tally(visit, check),
            data_game=game,
        ),
        [h("h2", t("drills.check.weak")), h("ul.weak-rules", weak)] if weak else h("p", t("drills.check.no_weak")),
        h(
            "div.row",
            h(play, t("ui.try_game"), href=visit.url("practice", game=game, play="new")),
            h(retake, t("drills.check.again"), href=visit.url("practice", game=game, check=CHECK_FORMAT)),
            share_button(visit, visit.url("practice", **params), title, t("drills.check.share"), text=score),
        ),
    )
    return Page(title, body, params, score, game, f"check/{seed}/result", announce=score, work=paper.work)


def _after_check(places: Places, paper: Paper, check: Check, ended: bool) -> Places:
    """Only a check that was answered here counts as passed, and only a first answer replaces another check."""
    game = paper.game
    stored, now = places.games[game], paper.place(check)
    same = replace(stored.check, answers=now.answers) == now
    if ended:
        own = same and stored.check == now
        return (
            places.changed(game, check=CheckPlace(), check_passed=stored.check_passed or check.passed)
            if own
            else places
        )
    further = (
        len(now.answers) > len(stored.check.answers) if same or not stored.check.answers else len(now.answers) == 1
    )
    return places.changed(game, check=now).worked_on(game, "check") if further else places


def check_page(visit: Visit, game: str, seed: int, tonight: Tonight | None) -> Page:
    first = given_seed(visit) and visit.params["check"].strip() != str(CHECK_FORMAT)
    paper = (
        Paper(game, FIRST_FORMAT, seed, visit.tonight_for(game)) if first else Paper(game, CHECK_FORMAT, seed, tonight)
    )
    letters = visit.params.get("answers", "").strip().lower()
    check = Check.of(GAMES[game], seed, paper.tonight, paper.version).answered(letters)
    answered = {str(place + 1): place for place in range(len(check.letters))}
    place = answered.get(visit.params.get("at", ""), len(answered))
    ended = place == len(check.items)
    page = _result_page(visit, paper, check) if ended else _question_page(visit, paper, check, place)
    fault = notice(visit.t("drills.unknown.answers")) if letters != check.letters else None
    stored = places_of(visit)
    places = _after_check(stored.dealt(seed), paper, check, ended)
    return replace(page, body=join(fault, page.body), remember=places.stored_over(stored))
