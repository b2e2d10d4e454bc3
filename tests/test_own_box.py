"""The owner's box and a link's: which is in use, and that only the owner's own edit changes theirs."""

import pytest

from explainer.catalog import parse_tonight
from explainer.games.frenzy.own_box.values import from_param
from tests.support.boxes import FIXTURES, fixture, in_use, invitation, own_box, packed
from tests.support.tab import Tab

PAGE, INVITED = "box?game=frenzy", "learn?game=frenzy&lesson=setup"
MINE, THEIRS = packed("reward 0 8", "fine 0 1"), fixture("box")["box"]
ANSWERS = {"all_repeats_drop": False, "upgraded_as_normal": False, "reuse_tiles": True}
ANSWERING = ("answer all_repeats_drop false", "answer upgraded_as_normal false", "answer reuse_tiles true")
THEIR_TABLE = "frenzy-3-all_repeats_drop.true-book.x1xxx"
SHEET = (FIXTURES / "sheets" / "five-friends.link").read_text(encoding="utf-8").strip().rpartition("sheet=")[2]
LINKS_LINE, OWN_LINE = "Using the box from a link.", "Using your own box."


def owner():
    return Tab().open(PAGE).do("reward 0 8", "fine 0 1", *ANSWERING)


def test_answers_outlast_back_and_are_in_the_invitation():
    tab = Tab().open("host?game=frenzy&tonight=frenzy-5").follow("box?").do(ANSWERING[0]).do(ANSWERING[2]).back()
    assert str(invitation(tab)[1]) == "frenzy-5-reuse_tiles.true-book.x0x1x"
    assert "2 of 5 checked" in tab.follow("box?").text


@pytest.mark.parametrize("page", ["score?", "table?game=frenzy&", "rules?game=frenzy&", f"score?sheet={SHEET}&"])
@pytest.mark.parametrize("earlier", [(), ("answer upgraded_as_normal true", "answer replace_pays false")])
def test_a_page_from_before_an_answer_takes_it_when_one_goes_back(page, earlier):
    tab = Tab().open(f"{PAGE}&tonight=frenzy-5").do(*earlier)
    tab.open(f"{page}tonight={tab.params['tonight']}").open(f"{PAGE}&tonight={tab.params['tonight']}")
    tab.do("answer upgraded_as_normal false", "answer replace_pays none").back()
    assert str(in_use(tab)[1]) == "frenzy-5-upgraded_as_normal.false-book.xx1xx"
    assert LINKS_LINE not in tab.text


@pytest.mark.parametrize("new_tab", [False, True])
@pytest.mark.parametrize(
    ("link", "values", "table"),
    [
        (f"{INVITED}&", "", "frenzy-3"),
        (f"{INVITED}&", "", "frenzy-4"),
        ("rules?", "", THEIR_TABLE),
        (f"{PAGE}&", "", THEIR_TABLE),
        (f"{PAGE}&answered=all_repeats_drop&", "", THEIR_TABLE),
        (f"{PAGE}&box={THEIRS}&", THEIRS, THEIR_TABLE),
        (f"invite-frenzy-en/?box={THEIRS}&", THEIRS, "frenzy-3"),
    ],
)
def test_a_friends_box_applies_to_their_evening_and_the_owners_stays(link, values, table, new_tab):
    tab = owner()
    tab = (tab.new_tab() if new_tab else tab).open(f"{link}tonight={table}")
    assert LINKS_LINE in tab.text
    assert in_use(tab.follow("score?")) == (values, parse_tonight(table))
    assert in_use(tab.new_tab().open("score")) == (values, parse_tonight(table))
    hosted, at = invitation(tab.follow("host?"))
    assert (hosted, at.answers, dict(at.changed)) == (
        MINE,
        tuple(ANSWERS.items()),
        {"upgraded_as_normal": False, "reuse_tiles": True},
    )
    assert in_use(tab.follow("score?"))[0] == MINE
    assert in_use(tab.back().back()) == (values, parse_tonight(table))


def test_where_two_evenings_have_the_same_table_the_page_says_whose_box_it_uses():
    tab = Tab().open(PAGE).do("reward 0 8", "fine 0 1")
    assert OWN_LINE not in tab.open("rules?tonight=frenzy-4").text
    tab.open(f"{INVITED}&box={THEIRS}&tonight=frenzy-4").follow("rules?").follow("host?").back()
    assert OWN_LINE in tab.text and in_use(tab)[0] == MINE
    assert LINKS_LINE in tab.do("use-links-box frenzy").text and in_use(tab)[0] == THEIRS


@pytest.mark.parametrize("op", ["use-own-box frenzy", "drop-table frenzy"])
def test_one_tap_leaves_a_links_evening_for_good(op):
    tab = owner().open(f"{INVITED}&box={THEIRS}&tonight={THEIR_TABLE}")
    assert op in tab.page.values("data-do")
    values, table = in_use(tab.do(op).do(op).reload().follow("score?"))
    assert (values, dict(table.answers), table.settings["all_repeats_drop"]) == (MINE, ANSWERS, False)


def test_a_guest_with_no_box_has_no_choice_to_read_about():
    tab = Tab().open(f"{INVITED}&box={THEIRS}&tonight={THEIR_TABLE}")
    assert LINKS_LINE not in tab.text and in_use(tab.follow("score?")) == (THEIRS, parse_tonight(THEIR_TABLE))
    assert LINKS_LINE in tab.follow("host?").text and invitation(tab)[0] == THEIRS
    assert invitation(tab.do("use-own-box frenzy")) == ("", parse_tonight("frenzy-3"))


def test_one_hosts_values_are_not_used_at_anothers_table():
    tab = Tab().open(f"{INVITED}&box={THEIRS}&tonight=frenzy-3").open(f"{INVITED}&tonight=frenzy-5")
    assert in_use(tab) == ("", parse_tonight("frenzy-5"))


def test_the_owners_own_invitation_is_no_other_box():
    tab = owner().follow("host?")
    guest = tab.new_tab().open(tab.element("copy-link")["data-copy"])
    assert LINKS_LINE not in guest.text and OWN_LINE not in guest.text and in_use(guest)[0] == MINE


@pytest.mark.parametrize("old", ["", "&tonight=frenzy-5", f"&tonight={THEIR_TABLE}", "&tonight=frenzy-5-book.xx0xx"])
def test_an_old_result_link_leaves_the_owners_box_in_use(old):
    tab = owner().new_tab().open(f"score?sheet={SHEET}{old}")
    for values, table in (in_use(tab), in_use(tab.follow("rules?"))):
        assert values == MINE and ANSWERS.items() <= table.settings.items() and dict(table.answers) == ANSWERS


def test_a_house_rule_outlasts_an_answer_to_another_question():
    tab = Tab().open("host?tonight=belratti-5-joker_uses.3").follow("box?").do("answer end_at 7").back()
    assert str(invitation(tab)[1]) == "belratti-5-end_at.7-joker_uses.3-book.1xxxx"
    assert str(invitation(tab.open("host?tonight=belratti-5-book.1xxxx"))[1]) == "belratti-5-book.1xxxx"


def test_an_older_invitation_says_that_it_replaces_a_newer_links_values():
    older, newer = (f"{INVITED}&box={values}&tonight=frenzy-4" for values in (MINE, THEIRS))
    tab, said = Tab(), "replaces the one from another link"
    assert said not in tab.open(newer).text + tab.open(newer).text
    assert said in tab.open(older).text and in_use(tab)[0] == MINE
    assert said not in tab.follow("rules?").text
    assert in_use(tab.open(newer))[0] == THEIRS


def test_a_links_box_is_shown_but_not_edited_over_the_owners():
    tab = owner().open(f"{PAGE}&box={THEIRS}&tonight={THEIR_TABLE}")
    assert tab.element("box-reward-0")["value"] == "7" and ("fieldset", {"disabled": None}) in tab.page.tags
    assert own_box(tab.do("reward 0 9", "answer reuse_tiles false")) == (MINE, ANSWERS)
    assert tab.do("use-own-box frenzy").element("box-reward-0")["value"] == "8"


def test_saving_a_links_box_keeps_what_it_leaves_open_and_can_be_taken_back():
    tab = owner().open(f"{PAGE}&box={THEIRS}&tonight={THEIR_TABLE}").do("adopt-box frenzy").do("adopt-box frenzy")
    assert own_box(tab) == (THEIRS, ANSWERS | {"all_repeats_drop": True})
    assert own_box(tab.do("use-links-box frenzy").do("adopt-box frenzy")) == (MINE, ANSWERS)


def test_editing_a_links_box_makes_it_ones_own_where_there_was_none():
    tab = Tab().open(f"{PAGE}&box={MINE}&tonight={THEIR_TABLE}").do("size 2 6")
    tab.open(f"{INVITED}&box={THEIRS}&tonight=frenzy-2")
    assert own_box(tab) == (packed("reward 0 8", "fine 0 1", "size 2 6"), {"all_repeats_drop": True})


def test_an_address_copied_from_a_friends_box_page_is_a_link():
    friend = Tab().open(PAGE).do("reward 0 5")
    for _ in range(9):
        friend.do("fine 0 2").do("fine 0 3")
    tab = owner().open(friend.url)
    assert LINKS_LINE in tab.text and own_box(tab) == (MINE, ANSWERS)


@pytest.mark.parametrize("stored", [(), ("reward 0 3",)], ids=["blocked", "full"])
def test_the_address_holds_what_could_not_be_stored(stored):
    tab = Tab(Tab().open(PAGE).do(*stored).local, stores=()).open(PAGE).do("reward 0 8", "fine 0 1", *ANSWERING)
    assert tab.reload().element("box-reward-0")["value"] == "8" and "3 of 5 checked" in tab.text
    assert own_box(tab.do("size 2 6")) == (packed("reward 0 8", "fine 0 1", "size 2 6"), ANSWERS)


@pytest.mark.parametrize("stores", [("local", "session"), ("session",), ()])
def test_an_earlier_address_of_the_page_shows_the_later_values(stores):
    tab = Tab(stores=stores).open(PAGE).do("reward 0 3", "answer reuse_tiles false").follow("score?").follow("box?")
    tab.do("reward 0 8", "fine 0 1", *ANSWERING).reload().back().back()
    assert tab.element("box-reward-0")["value"] == "8" and own_box(tab) == (MINE, ANSWERS)


@pytest.mark.parametrize("stores", [("session",), ()])
def test_values_that_only_the_address_held_reach_the_invitation(stores):
    tab = Tab(stores=stores).open("host?tonight=frenzy-5").follow("box?").do("reward 0 8", "fine 0 1", *ANSWERING)
    values, table = invitation(tab.reload().back())
    assert (values, dict(table.answers), table.players) == (MINE, ANSWERS, 5)


def test_a_refused_amount_stays_marked_and_its_first_digits_do_not_count():
    tab = Tab().open(PAGE).do("fine 0 2").do("reward 0 1").do("reward 0 12").do("reward 0 123").do("reward 1 9")
    field = tab.reload().element("box-reward-0")
    assert (field["value"], field["aria-invalid"]) == ("123", "true") and "from 1 to 99" in tab.text
    assert from_param(own_box(tab)[0]).cards[0].reward is None
    assert "from 1 to 99" not in tab.do("reward 0 12").reload().text


@pytest.mark.parametrize("typed", ["0", "100", "-3", "1.5", "<b>", "9" * 5000], ids=lambda typed: typed[:5])
def test_a_bad_reward_is_named_and_costs_no_other_value(typed):
    tab = owner().do(["reward", "0", typed])
    assert "Level 1, customer 1, Reward: enter a whole number from 1 to 99." in tab.text
    assert "Enter both" not in tab.text and len(tab.url) < 500
    assert own_box(tab) == (packed("fine 0 1"), ANSWERS)


@pytest.mark.slow
def test_every_tap_twice_is_as_once():
    def start():
        return owner().open(f"{PAGE}&box={THEIRS}").do("use-own-box frenzy", "need 0 game 1", "needs 0")

    offered = start().page.values("data-do")
    assert {"need 0 game 2", "answer reuse_tiles none", "use-links-box frenzy"} <= set(offered)
    for op in {op.split()[0] + op.split()[-1]: op for op in offered}.values():  # one for each kind and result
        once, twice = start().do(op), start().do(op).do(op)
        assert (once.text, own_box(once)) == (twice.text, own_box(twice)), op


def released(host="", table="", own="", other=""):
    """The memory of the release that kept the answers in the tables."""
    memory = fixture("places") | {"tables.1": {"frenzy": table}, "boxes.1": {"frenzy": {"own": own, "other": other}}}
    memory["places.1"]["games"]["frenzy"]["host"]["table"] = host
    return Tab(memory)


@pytest.mark.parametrize(("table", "answers"), fixture("rulebook_answers").items())
def test_released_answers_and_values_become_the_owners_box(table, answers):
    game, memory = table.partition("-")[0], fixture("places") | fixture("box")["memory"]
    memory["places.1"]["games"][game]["host"]["table"] = table
    tab = Tab(memory | {"tables.1": {game: table}}).open(f"host?tonight={game}-3")
    assert own_box(tab, game)[1] == answers and own_box(tab)[0] == THEIRS


def test_a_released_guests_answers_and_values_stay_a_links():
    tab = released(table=THEIR_TABLE, other=THEIRS).open("score")
    assert in_use(tab) == (THEIRS, parse_tonight(THEIR_TABLE))
    assert own_box(tab.open("rules?game=frenzy").do("drop-table frenzy")) == ("", {})


def test_a_released_owner_at_a_friends_table_keeps_both_boxes():
    tab = released("frenzy-5-book.x0xxx", THEIR_TABLE, MINE, THEIRS).open("score")
    assert in_use(tab) == (THEIRS, parse_tonight(THEIR_TABLE))
    assert own_box(tab) == (MINE, {"all_repeats_drop": False})


def test_released_values_from_a_link_stay_within_reach():
    assert own_box(released("frenzy-5-book.x0xxx", other=THEIRS)) == (THEIRS, {"all_repeats_drop": False})
    tab = released(own=MINE, other=THEIRS).open(PAGE)
    assert in_use(tab)[0] == MINE and in_use(tab.do("use-links-box frenzy"))[0] == THEIRS


def test_the_stored_layout_opens():
    tab = Tab(fixture("boxes"))
    assert own_box(tab) == (MINE, ANSWERS) and in_use(tab.open("score"))[0] == THEIRS


@pytest.mark.parametrize("junk", [7, [], "x", {"values": "1.xz", "book": "9"}, {"values": [], "edits": "1"}])
def test_a_damaged_box_costs_no_other(junk):
    memory = fixture("boxes")
    memory["boxes.2"]["frenzy"]["link"] = memory["boxes.2"]["belratti"] = junk
    assert own_box(Tab(memory).open("score")) == (MINE, ANSWERS)
