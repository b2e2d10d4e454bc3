"""A teacher writes a lesson in the notebook, and a learner plays it."""

import shutil
import zipfile

from playwright.sync_api import expect

from tests.support import servers
from tests.support.phone import DESKTOP

PATIENCE = 60_000


def test_a_two_step_lesson_goes_from_a_new_deal_to_the_site(new_phone, site, tmp_path):
    page = new_phone(viewport=DESKTOP).page
    page.set_default_timeout(PATIENCE)
    page.goto(f"{site}notebook?game=belratti&lang=en")
    first, second = page.locator(".st-key-cell-0"), page.locator(".st-key-cell-1")

    def write(place, label, korean, english):
        place.get_by_label(f"{label} · 한국어").fill(korean)
        place.get_by_label(f"{label} · English").fill(english)

    first.get_by_role("combobox").first.click()
    page.get_by_role("option").filter(has_text="0 order 2").click()
    first.get_by_role("button", name="Make it an option").click()
    write(first, "Reply", "그림 {order}장을 받아요.", "You are owed {order} pictures.")
    write(first, "Step title", "주문", "Order")
    write(first, "Prompt", "가장 적게 주문해 보세요.", "Order as few as you can.")
    first.get_by_role("button", name="Add a step after this").click()
    write(second, "Step title", "기다리기", "Wait")
    write(second, "Prompt", "이제 화가 차례예요.", "Now the painters choose.")
    page.keyboard.press("Tab")
    expect(page.get_by_text("Write this step's prompt.")).to_have_count(0, timeout=PATIENCE)
    page.wait_for_function(  # the frame has grown to hold the whole table
        """() => {
          const frame = document.querySelector(".st-key-cell-1 iframe");
          return frame.contentDocument.querySelector(".table")?.offsetHeight <= frame.offsetHeight + 1;
        }"""
    )

    page.reload()
    expect(second.get_by_label("Prompt · 한국어")).to_have_value("이제 화가 차례예요.", timeout=PATIENCE)
    write(page, "One line about it", "가장 작은 주문이에요.", "The smallest order.")
    write(page, "Lesson title", "작은 주문", "A small order")
    page.get_by_role("button", name="Download the three files").click()  # straight from the last field
    with page.expect_download() as download:
        page.get_by_role("button", name="90-my-lesson.zip").click()

    for folder in ("explainer", "content", "scenarios", ".streamlit"):
        shutil.copytree(servers.ROOT / folder, tmp_path / folder)
    shutil.copy(servers.ROOT / "streamlit_plain.py", tmp_path)
    with zipfile.ZipFile(download.value.path()) as files:
        files.extractall(tmp_path)
    page.close()
    with servers.explainer(cwd=tmp_path, env={"PYTHONPATH": str(tmp_path), "PATH": ""}) as server:
        learner = new_phone(site=server.url).open("learn?game=belratti&lesson=my-lesson", connected=False)
        assert "A small order" in learner.page.title()
        learner.tap("[data-target='number:2']")
        assert "You are owed 2 pictures." in learner.text()
        learner.tap("a.next")
        assert "Now the painters choose." in learner.text()
