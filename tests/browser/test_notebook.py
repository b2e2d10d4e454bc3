"""The notebook's chapters, sandbox and replay in a real browser. tests/notebook has the rest."""

import re

import pytest
from playwright.sync_api import expect

from explainer.catalog import GAMES
from explainer.engine.tonight import Tonight
from explainer.teaching.chapters import chapters
from explainer.text.strings import LANGUAGES, Words
from tests.practice.sittings import address, record_of
from tests.support.phone import DESKTOP, PHONE

expect.set_options(timeout=30_000)
EN = Words("en")


def laptop(new_phone, query, lang="en"):
    phone = new_phone(lang, viewport=DESKTOP)
    phone.page.goto(f"{phone.site}notebook?{query}")
    return phone.page


def press(page, key):
    page.locator(f".st-key-{key} button:visible").click()


def test_the_site_leads_to_a_chapter_where_a_card_is_clicked_and_back_again(new_phone):
    phone = new_phone(viewport=PHONE).open("learn?game=frenzy&tonight=frenzy-4")
    page = phone.page
    expect(page.locator(".to-notebook")).to_be_hidden()
    page.set_viewport_size(DESKTOP)
    page.click(".to-notebook")
    page.locator(".stSidebar").get_by_text("Play a card").click()
    expect(page.locator(".node.lit")).to_contain_text("Play")
    press(page, "next")
    page.click('[data-target="card:wifi6"]')
    expect(page.locator(".outcome.illegal")).to_be_in_viewport(ratio=1)
    for part in (
        ".table",
        ".node.lit",
        ".st-key-try-en",
        *(f".st-key-rule-at-work [lang={lang}] h3" for lang in LANGUAGES),
    ):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    page.click('[data-target="card:game6"]')
    expect(page.locator(".outcome.right")).to_be_visible()
    page.reload()
    expect(page.locator(".outcome.right")).to_be_visible()
    press(page, "next")
    expect(page.locator(".node.lit")).to_contain_text("Rank")
    page.go_back()
    expect(page.locator(".node.lit")).to_contain_text("Play")
    page.click("a.home")
    assert "tonight=frenzy-4" in phone.ready().page.url and not phone.errors


@pytest.mark.extended
@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_every_chapter_can_be_gone_through(new_phone, game, lang):
    page = laptop(new_phone, f"game={game}", lang)
    book = chapters(GAMES[game], Tonight.usual(GAMES[game].rules))
    words = GAMES[game].narrator(Words(lang))
    steps = [(chapter, step) for chapter in book for step in chapter.steps]
    for chapter, step in steps:
        expect(page.locator(".node.lit")).to_contain_text(words.say(f"phase.{chapter.phase.id}.short"))
        expect(page.locator("h2").first).to_have_text(step.lesson.texts[lang].steps[step.index].title)
        if listed := [choice for choice in step.scene.choices if choice.listed]:
            choices = page.locator(f".st-key-choice-{step.lesson.id}-{step.scene.step.id}-{lang} button")
            choices.nth(listed.index(step.scene.goal)).click()
            expect(page.locator(".outcome.right")).to_be_visible()
        expect(page.locator(".st-key-rule-at-work h3").first).to_be_in_viewport()
        if (chapter, step) != steps[-1]:
            press(page, "next")
            expect(page.locator(".outcome")).to_have_count(0)


def test_the_sandbox_says_what_second_place_needed_and_follows_the_typing(new_phone):
    page = laptop(new_phone, "game=frenzy&page=sandbox")
    expect(page.get_by_text("1 more net point would have won.")).to_be_visible()
    expect(page.locator(".stVegaLiteChart .marks")).to_have_count(2)
    page.locator("[class*=st-key-grid-players] .dvn-scroller").click(position={"x": 40, "y": 52})
    for key in ("ArrowRight",) * 4 + ("6", "Enter"):  # the first player's net points, which then pay 16 for 8
        page.keyboard.press(key, delay=120)
    expect(page.get_by_text("4 more net points would have won.")).to_be_visible()  # 37 − 4 + 16 beats 45
    page.reload()
    expect(page.get_by_text("8 coins behind Player 1")).to_be_visible()
    with page.context.expect_page() as calculator:
        page.get_by_text(EN("frenzy.sandbox.to_calculator")).click()
    expect(calculator.value.locator(".calc-winner")).to_contain_text(re.compile("Player 1.*45", re.DOTALL))


def test_a_pasted_game_is_gone_through_with_the_slider(new_phone):
    page = laptop(new_phone, "game=frenzy&page=replay")
    link = page.get_by_placeholder(EN("notebook_frame.paste"))
    link.fill(f"https://games.example/{address(record_of('belratti-4', 3, ('finish',)))}")
    link.press("Enter")
    expect(page.locator(".table[data-game=belratti]")).to_be_visible()
    page.get_by_role("slider").press("ArrowRight")
    expect(page.locator(".node.lit")).to_contain_text("Order")
    page.get_by_role("slider").press("End")
    expect(page.locator(".table .ending")).to_be_visible()
    expect(page.locator(".stVegaLiteChart")).to_contain_text("Team")
