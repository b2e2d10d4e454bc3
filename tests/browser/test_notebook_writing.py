"""A teacher writes a lesson in the notebook, and a learner plays it."""

import shutil
import zipfile

import pytest
from playwright.sync_api import expect

from tests.support import servers
from tests.support.phone import DESKTOP

PATIENCE = 60_000


@pytest.fixture
def page(new_phone):
    page = new_phone(viewport=DESKTOP).page
    page.set_default_timeout(PATIENCE)
    return page


@pytest.mark.extended
def test_a_two_step_lesson_goes_from_a_new_deal_to_the_site(page, new_phone, site, tmp_path):
    page.goto(f"{site}notebook?page=lesson&game=belratti&lang=en")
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
    expect(page.get_by_text("Write this step's prompt.")).to_have_count(0, timeout=PATIENCE)
    expect(second.locator(".table")).to_be_visible()

    page.reload()
    expect(second.get_by_label("Prompt · 한국어")).to_have_value("이제 화가 차례예요.", timeout=PATIENCE)
    write(page, "One line about it", "가장 작은 주문이에요.", "The smallest order.")
    write(page, "Lesson title", "작은 주문", "A small order")
    page.get_by_role("button", name="Download the three files").click()  # straight from the last field
    with page.expect_download() as download:
        page.get_by_role("button", name="90-my-lesson.zip").click()

    other = new_phone(viewport=DESKTOP).page  # another visitor sees none of it, until they are given the file
    other.set_default_timeout(PATIENCE)
    other.goto(f"{site}notebook?page=lesson&lang=en")
    expect(other.get_by_label("Lesson title · English")).to_have_value("", timeout=PATIENCE)
    other.get_by_text("Deal a table or open a lesson").click()
    other.get_by_role("tab", name="Your files").click()
    zipped = {"name": "90-my-lesson.zip", "mimeType": "application/zip", "buffer": download.value.path().read_bytes()}
    other.locator("input[type=file]").set_input_files(zipped)
    other.locator(".st-key-open-files").get_by_role("button").click()
    expect(other.get_by_label("Lesson title · English")).to_have_value("A small order", timeout=PATIENCE)

    for folder in ("explainer", "content", "scenarios", ".streamlit"):
        shutil.copytree(servers.ROOT / folder, tmp_path / folder)
    shutil.copy(servers.ROOT / "streamlit_plain.py", tmp_path)
    with zipfile.ZipFile(download.value.path()) as files:
        files.extractall(tmp_path)
    page.close()
    with servers.explainer(cwd=tmp_path, env={"PYTHONPATH": str(tmp_path), "PATH": ""}) as server:
        learner = new_phone(site=server.url).open("learn?game=belratti&lesson=my-lesson")
        assert "A small order" in learner.page.title()
        learner.tap("[data-target='number:2']")
        assert "You are owed 2 pictures." in learner.text()
        learner.tap("a.next")
        assert "Now the painters choose." in learner.text()


@pytest.mark.extended
def test_faults_show_while_typing_and_a_reload_loses_no_keystroke(page, site):
    page.goto(f"{site}notebook?page=lesson&game=belratti&lang=en")
    for label, name in (("Step title · English", "{one} "), ("Prompt · English", "{two} ")):
        field = page.get_by_label(label)
        page.get_by_label("Prompt · English").fill("" if "Prompt" in label else "Look.")
        field.press_sequentially(name)
        expect(page.get_by_text(f"called “{name[1:4]}”")).to_be_visible(timeout=PATIENCE)
        expect(field).to_be_focused()
        expect(field).to_have_value(name)
        field.fill("")
    field.fill("아직 보내지 않은 글")
    page.reload()
    expect(field).to_have_value("아직 보내지 않은 글", timeout=PATIENCE)
    page.get_by_role("button", name="한국어").click()
    expect(page.get_by_label("안내문 · English")).to_have_value("아직 보내지 않은 글", timeout=PATIENCE)


@pytest.mark.extended
def test_the_work_outlasts_the_server(page):
    port, without_node = servers.free_port(), {"PATH": ""}
    with servers.explainer(port=port, env=without_node) as server:
        page.goto(f"{server.url}notebook?page=lesson&game=belratti&lang=en")
        page.get_by_role("button", name="Add a step after this").click()
        prompt = page.locator(".st-key-cell-1").get_by_label("Prompt · English")
        prompt.click()
        page.wait_for_function("sessionStorage['notebook.1'].includes('step-2')")
    expect(prompt).to_be_disabled(timeout=PATIENCE)
    with servers.explainer(port=port, env=without_node):
        prompt.click()
        prompt.press_sequentially("{one} and more", delay=450)  # a new session starts in between
        expect(page.get_by_text("called “one”")).to_be_visible(timeout=PATIENCE)
        expect(prompt).to_have_value("{one} and more")


@pytest.mark.extended
def test_a_browser_that_stores_nothing_is_told_so_and_can_still_write(page, site):
    page.add_init_script("Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }")
    page.goto(f"{site}notebook?page=lesson&game=belratti&lang=en")
    page.get_by_label("Step title · English").fill("Mine")
    page.get_by_role("heading", name="Step 1 Mine").wait_for()
    page.get_by_text("This browser won't store your work").wait_for()


def test_an_authors_title_stays_text(page, site):
    title = "a -> b -- c www.example.org a@example.org https://example.org :streamlit: :smile: $x$ :red[x] <b>*y*</b>"
    page.goto(f"{site}notebook?page=lesson&game=belratti&lang=en")
    page.get_by_label("Step title · English").fill(title)
    shown = page.locator(".st-key-cell-0 h3 .stMarkdownColoredText")
    assert shown.text_content().replace("\N{WORD JOINER}", "") == title
    expect(shown.locator("*")).to_have_count(0)


@pytest.mark.extended
def test_a_double_click_adds_or_removes_one_step(page, site):
    page.goto(f"{site}notebook?page=lesson&game=belratti&lang=en")
    ids = page.get_by_label("Step id, for links")

    def twice(name, count):
        page.get_by_role("button", name=name).first.click()
        expect(ids).to_have_count(count, timeout=PATIENCE)
        page.get_by_role("button", name=name).first.dispatch_event("click", {"detail": 2})

    twice("Add a step after this", 2)
    twice("Add a step after this", 3)
    twice("Add a step after this", 4)
    twice("Remove the step", 3)
    again = "button => { button.click(); return new Promise(done => setTimeout(() => done(button.click()), 60)) }"
    page.get_by_role("button", name="Remove the step").first.evaluate(again)  # before the page has changed
    page.get_by_label("Lesson title · English").fill("Last")
    page.wait_for_function("sessionStorage['notebook.1'].includes('Last')")
    expect(ids).to_have_count(2)


@pytest.mark.extended
def test_words_from_another_tab_are_offered_and_not_written_over(page, site):
    def tab(words, label):
        page = context.new_page()
        page.goto(f"{site}notebook?page=lesson&game=belratti&lang=en")
        expect(page.get_by_label(label)).to_have_value(words, timeout=PATIENCE)
        return page

    context, title = page.context, "Step title · English"
    first, second = tab("", title), tab("", title)
    for page, words in ((second, "From the second"), (first, "From the first")):
        page.get_by_label(title).fill(words)
        page.wait_for_function(f"localStorage['notebook.1'].includes('{words}')", timeout=PATIENCE)
        page.close()
    page = tab("From the first", title)
    page.get_by_role("button", name="Open the other tab's version").click()
    expect(page.get_by_label(title)).to_have_value("From the second", timeout=PATIENCE)
