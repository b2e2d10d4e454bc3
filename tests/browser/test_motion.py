"""Cards travel, and taps made meanwhile do what the person meant."""

from itertools import pairwise

from explainer.teaching.practice.position import position_of
from tests.practice.sittings import address, records

# Holds the motion of the next page at its start, so that no test depends on the clock.
FREEZE = """() => document.querySelector("#site").addEventListener("painted", async () => {
  await null;  // the motion starts just after this event
  for (let timer = setTimeout(() => {}); timer; timer--) clearTimeout(timer);
  document.querySelector("#shield").hidden = true;
  for (const animation of document.getAnimations()) if (!animation.animationName) animation.pause();
}, {once: true})"""
CARD = ".in-play .market .tap"


def buying(new_phone, motion="no-preference"):
    """At a purchase after which a new market is dealt, and the learner buys again."""
    record = next(
        record
        for record, following in pairwise(records("frenzy-4", 5))
        if all(position_of(each).hint().move.verb == "buy" for each in (record, following))
    )
    return new_phone(reduced_motion=motion).open(address(record))


def in_mid_motion(new_phone):
    phone = buying(new_phone)
    start = phone.page.locator(CARD).first.bounding_box()
    phone.page.evaluate(FREEZE)
    return phone.tap(CARD), start


def test_a_bought_card_leaves_from_where_it_lay_and_a_tap_on_a_card_not_yet_dealt_only_skips(new_phone):
    phone, start = in_mid_motion(new_phone)
    ghost = phone.page.locator(".ghost").first.bounding_box()
    assert abs(ghost["x"] - start["x"]) < 6 and abs(ghost["y"] - start["y"]) < 30
    url = phone.page.url
    phone.page.locator(CARD).last.click(force=True)
    assert phone.settle().page.url == url
    assert not phone.has(".ghost, [data-moving]")
    assert phone.tap(CARD).page.url != url
    phone.assert_tidy()


def test_a_tap_on_something_in_sight_counts_and_nothing_is_played_twice(new_phone):
    phone, _ = in_mid_motion(new_phone)
    assert phone.has(".ghost")
    assert phone.tap(".hint").has(".hinted")
    assert not phone.has(".ghost")
    assert not phone.tap(".undo").has(".ghost")


def test_the_motion_ends_by_itself_on_the_table_that_reduced_motion_shows_at_once(new_phone):
    still, moving = buying(new_phone, "reduce").tap(CARD), buying(new_phone).tap(CARD)
    assert not still.has(".ghost, [data-moving]")
    moving.page.wait_for_selector("#site:not([data-moving])")
    assert moving.page.inner_html(".in-play") == still.page.inner_html(".in-play")


def test_a_lessons_question_waits_for_the_others_moves_and_a_tap_skips_to_it(new_phone):
    phone = new_phone(reduced_motion="no-preference").open("learn?game=frenzy&lesson=actions&step=later")
    phone.page.evaluate(FREEZE)
    question = phone.tap(".next").page.locator(".question")
    assert question.evaluate("node => getComputedStyle(node).opacity") == "0"
    phone.page.locator('[data-target="card:shop5"]').click(force=True)
    assert "pick=" not in phone.settle().page.url
    assert question.evaluate("node => getComputedStyle(node).opacity") == "1"
    assert phone.tap('[data-target="card:shop5"]').has(".outcome.right")
