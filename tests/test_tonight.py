"""With a table known, nothing that a guest reads outside the lessons is false at it, and the browser remembers it."""

import json
import re

import pytest

from explainer.authoring.checks.texts import rules_faults
from explainer.catalog import GAMES, parse_tonight
from explainer.engine.chance import shuffled
from explainer.engine.game import apply, legal_moves
from explainer.engine.tonight import every_tonight
from explainer.site.common.stored_tonight import KEY
from explainer.site.router import show, visit_to
from explainer.teaching.lessons.library import core_path, lessons
from explainer.teaching.lessons.showing import step_for_rule
from explainer.teaching.rules_text import rulings
from explainer.text.folders import CONTENT
from explainer.text.strings import LANGUAGES
from tests.support.pages import Parsed, drawn
from tests.test_places import FIXTURES, Tab, params

EXTREME = "frenzy-4-mode.extreme"


def unfolded(url):
    """A page's words without the folds that say they are about other tables."""
    html = str(show(visit_to(f"{url}&lang=en")).html)
    return " ".join(
        Parsed(re.sub(r'(?s)<details class="fold (elsewhere|unplayed)".*?</details>', "", html)).text.split()
    )


@pytest.mark.parametrize(
    ("table", "page", "true", "false"),
    [
        (EXTREME, "rules?", "one of each level", "customers of level 2"),
        (EXTREME, "rules?", "fines you if you fail", "costs nothing if you fail"),
        (EXTREME, "search?q=secret+customer+fine", "pay the fine for each one", "no fine"),
        (EXTREME, "search?", "face-up or secret", "Not in the standard game"),
        (f"{EXTREME}-extra_customers.2", "rules?", "then 2 more: 5 in all", "customers of level 2"),
        (f"{EXTREME}-fine_secret.false", "rules?", "There is no fine for the others", "includes your secret ones"),
        ("frenzy-4-mode.challenge", "search?q=fine", "nobody pays a fine", "pay the fine if you don't"),
        ("frenzy-4-mode.challenge", "search?q=secret+ability", "Take one of the face-up", "look at 2 customers"),
        ("frenzy-4-mode.challenge-short.true", "rules?", "There are no fines", "Pay fines"),
        ("frenzy-4-mode.challenge-upgraded_as_normal.false", "rules?", "nobody pays a fine", "may stand in"),
        ("frenzy-2-short.true", "rules?", "The lowest shop card starts", "The poorest starts"),
        ("frenzy-2-short.true", "rules?", "There is no buying", "buys one card from the market"),
        ("frenzy-2-short.true", "search?", "Can I take the card I played?", "afford"),
        ("frenzy-2-short.true", "search?", "Order token", "price tag"),
        ("frenzy-2-short.true", "flow?", "2 with each neighbour", "Construction"),
        ("frenzy-4", "flow?", "Construction", "Deal and swap"),
        ("frenzy-4", "rules?", "lay 4 market tokens", "−1, 0, 1st"),
        ("frenzy-5-all_repeats_drop.true", "rules?", "even the one played first", "only later ones drop"),
        ("belratti-4-end_at.7-win_at.16", "flow?", "16 or more points", "15"),
        ("belratti-4-end_at.7-win_at.16", "rules?", "once Belratti has 7 or more", "With 15 or more"),
        ("belratti-4-wide_count.false", "rules?", "must stay within 2–7", "1–8"),
        ("belratti-4-swap_exact.false", "rules?", "up to 6 cards", "exactly 6"),
        ("belratti-4-joker_uses.3", "search?", "after 3 uses", "once used"),
        ("belratti-5-joker_uses.3", "rules?", "face down after 3 uses", "after one use"),
        ("belratti-5-end_at.7-win_at.16", "rules?", "Your table follows the write-up", "We follow the reviews"),
        ("belratti-3", "rules?", "there is one painter", "other painters"),
        ("frenzy-3-mode.extreme-short.true", "rules?", "which the short game doesn't use", "you get for buying it"),
        ("frenzy-3-mode.extreme-short.true", "rules?", "For order tokens", "The market is"),
        ("frenzy-3-short.true", "rules?", "Count the clerks in your cafe", "clerk cards you bought"),
        ("frenzy-3", "rules?", "the last with 18", "fifth player"),
        ("frenzy-2-all_repeats_drop.true", "rules?", "even the one played first", "In between"),
        ("frenzy-2-short.true", "present?slide=card", "not used in the short game", "when you buy it"),
        ("belratti-3", "search?", "you are the only painter", "other painters"),
        ("frenzy-2", "rules?", "6 coins and the other gets 3", "third gets"),
    ],
)
def test_a_page_says_what_holds_tonight(table, page, true, false):
    text = unfolded(f"{page}&tonight={table}")
    assert true in text
    assert false not in text


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize(("players", "prizes"), [(2, "6, 3"), (3, "6, 3, 1"), (5, "6, 3, 1")])
def test_the_sheet_has_a_wifi_prize_for_each_place_that_somebody_can_take(players, prizes, lang):
    page = show(visit_to(f"print?game=frenzy&players={players}&lang={lang}")).page
    assert re.findall(r"6, 3(?:, 1)?", Parsed(page.document(None)).text) == [prizes] * 4
    assert not re.search("One page|한 장", page.description)


def test_a_replaced_rule_names_its_choice_and_folds_the_usual_text():
    text = " ".join(drawn(f"rules?tonight={EXTREME}&show=en&lang=en").text.split())
    assert "Extreme Challenge Secret customers Reveal" in text
    assert "This rule at other tables Reveal your secret customers and take" in text


def test_a_link_to_a_rule_that_is_not_played_opens_it_and_says_so():
    assert "Not played tonight Buy one card In turn order" in unfolded(
        "rules?rule=build.buy&tonight=frenzy-3-short.true"
    )


def test_with_no_table_the_short_game_is_only_an_arrow():
    text = unfolded("flow?game=frenzy")
    assert "short game" in text and "Deal and swap" not in text


def test_frenzys_figures_are_those_of_its_deals():
    for table in every_tonight(GAMES["frenzy"].rules):
        state, figures = table.rules.setup(table.spec(1))[0], table.figures
        assert len(state.customers) == figures["face_up_customers"]
        if table.settings["short"]:
            assert len(state.hands[0]) == figures["hand_size"]
        else:
            assert len(state.market) == figures["market_size"]
            assert len(state.market) + len(state.deck) + len(state.discards) == figures["deck_size"]


@pytest.mark.parametrize("table", ["frenzy-2", "frenzy-3-mode.challenge-short.true", "frenzy-5-mode.extreme"])
def test_a_game_raises_no_dropped_rule_and_enters_no_skipped_phase(table):
    tonight = parse_tonight(table)
    state, events = tonight.rules.setup(tonight.spec(1))
    while moves := legal_moves(tonight.rules, state):
        state, more = apply(tonight.rules, state, shuffled(moves, len(events), "move")[0])
        events += more
    assert not {event.rule for event in events} & tonight.dropped
    assert {event.phase for event in events} <= {phase.id for phase in tonight.phases}


@pytest.mark.parametrize("game", GAMES)
def test_both_languages_mark_the_same_rulings(game):
    rules = GAMES[game].rules
    for rule in rules.rulebook.ids:
        ko, en = (len(rulings(rules, rule, lang)) for lang in LANGUAGES)
        assert ko == en >= (rule in rules.rulebook.rulings)


@pytest.mark.parametrize(
    ("heading", "fault"),
    [
        ("joker.ask+swap_exact.false", "name choices that replace it"),
        ("joker.swap+end_at.7", "so write its variant text"),
    ],
)
def test_the_check_holds_readings_to_what_is_declared(tmp_path, heading, fault):
    for lang in LANGUAGES:
        written = (CONTENT / lang / "belratti" / "rules.md").read_text(encoding="utf-8")
        (tmp_path / lang / "belratti").mkdir(parents=True)
        changed = written.replace("joker.swap+swap_exact.false", heading)
        (tmp_path / lang / "belratti" / "rules.md").write_text(changed, encoding="utf-8")
    assert any(fault in found for found in rules_faults(GAMES["belratti"], tmp_path))


def table_at(tab, url):
    return params(tab.open(url).url).get("tonight")


def test_the_table_comes_back_through_the_home_page_and_the_calculator_opens_on_it():
    tab = Tab().open("learn?game=frenzy&tonight=frenzy-3-mode.extreme")
    assert "3 players · Extreme Challenge" in tab.open("").page.text
    assert tab.open("score").page.text == Tab().open("score?tonight=frenzy-3-mode.extreme").page.text
    assert tab.page.text != Tab().open("score").page.text


def test_each_game_keeps_its_own_table_and_a_link_wins():
    tab = Tab().open(f"rules?tonight={EXTREME}").open("rules?tonight=belratti-6")
    assert table_at(tab, "") == "belratti-6"
    assert table_at(tab, "score?tonight=belratti-6") == table_at(tab, "rules?game=frenzy") == EXTREME
    assert table_at(tab, "rules?tonight=frenzy-2") == table_at(tab, "flow?game=frenzy") == "frenzy-2"


def test_a_dropped_table_stays_dropped_until_a_link_brings_it():
    tab = Tab().open("rules?tonight=belratti-6")
    tab.solve(core_path(GAMES["frenzy"])[0], more=f"&tonight={EXTREME}").open("flow?game=frenzy")
    assert EXTREME not in tab.do(tab.op("frenzy")).url
    assert "Extreme" not in tab.open("").page.text
    assert not [href for href in tab.page.values("href") if EXTREME in href]
    assert table_at(tab, "rules?game=belratti") == "belratti-6"
    assert table_at(tab.open(f"rules?tonight={EXTREME}"), "score") == EXTREME


@pytest.mark.parametrize(
    "url", ["practice?game=frenzy&check=1&seed=4", "print?game=frenzy&players=5", "rules?game=frenzy&tonight=x"]
)
def test_a_link_that_says_what_it_shows_opens_alike_in_every_browser(url):
    assert Tab({KEY: {"frenzy": EXTREME}}).open(url).page.text == Tab().open(url).page.text


@pytest.mark.parametrize("stored", [7, [], {"frenzy": 7}, {"frenzy": "belratti-6"}, {"chess": "frenzy-4"}])
def test_a_memory_that_cannot_be_read_is_no_table(stored):
    assert table_at(Tab({KEY: stored}), "rules?game=frenzy") is None


def test_the_stored_layout_opens():
    stored = json.loads((FIXTURES / "tables.json").read_text(encoding="utf-8"))
    assert table_at(Tab(stored), "") == "frenzy-3-short.true"
    assert table_at(Tab(stored), "rules?game=belratti") is None


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_that_a_lesson_teaches_has_a_step_to_try(game):
    course = GAMES[game]
    taught = {rule for lesson in lessons(course).values() for rule in lesson.scenario.teaches}
    assert not {rule for rule in taught if not step_for_rule(course, rule)}


def test_try_it_opens_the_step_in_which_wages_are_paid():
    card = str(show(visit_to("rules?game=frenzy&lang=en")).html).partition('id="final.wages"')[2]
    link = next(href for href in Parsed(card).values("href") if href.startswith("learn?"))
    assert params(link)["step"]
    assert "wage" in drawn(link).text.lower()


@pytest.mark.parametrize("table", ["frenzy-3", "frenzy-2-short.true", "belratti-6"])
def test_each_box_of_a_diagram_opens_a_step(table):
    boxes = [a["href"] for _, a in drawn(f"flow?tonight={table}").tags if "xlink:title" in a]
    assert boxes
    assert all(params(box).get("step") and params(box)["tonight"] == table for box in boxes)


@pytest.mark.parametrize(
    ("table", "starts"),
    [
        ("belratti-5", "setup/spot order/greedy submit/obvious select/straight-face review/team next-round/refill"),
        (
            "frenzy-2",
            "setup/card laying-out/market construction/price interim/pairs interim/poorest"
            " opening/round opening/new-kind opening/take",
        ),
        ("frenzy-4-short.true", "setup/card setup/swap opening/round opening/new-kind opening/take"),
    ],
)
def test_a_phase_opens_where_it_starts(table, starts):
    links = [params(href) for href in drawn(f"flow?tonight={table}").values("href") if "lesson=" in href]
    ending = {"end/enough"} if table.startswith("belratti") else {"opening/ability", "final/customers"}
    assert {f"{link['lesson']}/{link['step']}" for link in links} == {*starts.split(), *ending}
