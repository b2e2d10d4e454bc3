import pytest

from explainer.catalog import GAMES
from explainer.teaching.drills.dealing import offered, question
from explainer.teaching.drills.ready import Check
from tests.support.accessibility import violations

LANGUAGE = {"belratti": ("en", "ko"), "frenzy": ("ko", "en")}  # of the drills, and of the check
ANSWERS = """() => [...document.querySelectorAll("a[data-target]")].map(answer => {
  const box = answer.getBoundingClientRect();
  return {side: Math.min(box.width, box.height), below: box.bottom + scrollY - innerHeight};
})"""


def answer(phone, asked, right):
    boxes = phone.page.evaluate(ANSWERS)
    assert len(boxes) == len(asked.options), phone.page.url
    assert all(box["side"] >= 44 and box["below"] <= 0 for box in boxes), phone.page.url
    target = next(option.target for option in asked.options if option.right == right)
    phone.tap(f'a[data-target="{target}"]')
    mark = "right" if right else "wrong"
    assert phone.has(f".outcome.{mark} .rule-link") and phone.has(f'.{mark}[data-target="{target}"]'), phone.page.url
    phone.assert_tidy()


@pytest.mark.parametrize("game", GAMES)
def test_every_kind_is_answered_wrongly_then_rightly(game, new_phone):
    phone, seed = new_phone(LANGUAGE[game][0]).open(f"practice?game={game}"), 1
    for kind in (drill.kind for drill in offered(GAMES[game])):
        phone.tap(f'.drill-menu a[href*="drill={kind}&"]')
        answer(phone, question(GAMES[game], kind, seed), right=False)
        phone.tap(".outcome .next")
        answer(phone, question(GAMES[game], kind, seed + 1), right=True)
        phone.tap(".lesson-header .back")
        seed += 2
    assert violations(phone) == []


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_ready_check_survives_a_reload_and_names_the_weak_rules(game, new_phone):
    phone = new_phone(LANGUAGE[game][1]).open(f"practice?game={game}").tap(".ready-link")
    for place, item in enumerate(Check.of(GAMES[game], 1).items):
        answer(phone, item.question, right=place not in (1, 7))
        if place == 1:
            assert phone.reload().has(".outcome.wrong")
            assert violations(phone) == []
        phone.tap(".outcome .next")
    assert phone.text(".check-score") in ("6 of 8 right", "8문제 중 6문제 정답")
    assert phone.page.locator(".weak-rules li").count() == 2
    phone.assert_tidy()
    assert violations(phone) == []
    assert phone.tap('.weak-rules a[href^="learn"]').has(".lesson .cell")
