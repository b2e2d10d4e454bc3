"""An owner copies values into the box editor's real grid, and takes them away as a file and a link."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from explainer.games.frenzy.box_file import read_box
from tests.support import servers
from tests.support.kept_site import reaches
from tests.support.phone import DESKTOP

PATIENCE = 60_000
ROW_HEIGHT = 35
PRINTED, REWARD, FINE = 1, 3, 4  # columns of the customers' table


def cell(page, row, column):
    """The grid is a canvas. This is a cell's copy for screen readers."""
    return page.get_by_test_id(f"glide-cell-{column}-{row}")


def select(page, row, column):
    cell(page, row, 0).wait_for(state="attached")
    page.locator(".dvn-scroller").click(position={"x": 20, "y": ROW_HEIGHT * (row + 1.5)})
    for at in range(column + 1):
        if at:
            page.keyboard.press("ArrowRight")
        expect(cell(page, row, at)).to_be_focused(timeout=PATIENCE)


def start_typing(page, text):
    page.keyboard.press(text[0])
    expect(page.locator(".gdg-input")).to_be_focused(timeout=PATIENCE)
    page.keyboard.type(text[1:], delay=300)  # the grid drops a cell that is left within a frame of its last key


@pytest.mark.extended
def test_a_value_goes_from_the_grid_through_a_file_to_the_box_page(new_phone, tmp_path):
    def editor(site):
        page = new_phone(viewport=DESKTOP).page
        page.set_default_timeout(PATIENCE)
        page.goto(f"{site}notebook?page=box&lang=en")
        return page

    with servers.explainer(env={"PATH": ""}) as server:
        page = editor(server.url)
        fault = page.get_by_text("Customer 2 · Reward: enter a whole number from 0 to 99, not 970.")
        select(page, 1, REWARD)
        start_typing(page, "970")
        page.keyboard.press("Tab")
        fault.wait_for()
        expect(cell(page, 1, FINE)).to_be_focused()
        select(page, 1, REWARD)
        start_typing(page, "97")
        page.keyboard.press("Enter")
        fault.wait_for(state="detached")
        select(page, 1, PRINTED)
        page.keyboard.press("Space")
        page.get_by_text("Still practice data: 11 rows.").wait_for()
        page.wait_for_function("""sessionStorage["notebook.1"].includes("true")""")

        page.reload()
        page.get_by_role("button", name="한국어").click()
        page.get_by_text("11줄이 아직 연습용 값이에요.").wait_for()
        expect(cell(page, 1, REWARD)).to_have_text("97", timeout=PATIENCE)
        select(page, 1, FINE)
        start_typing(page, "23")
        page.get_by_role("button", name="상자 파일 내려받기").click()  # straight from the open cell
        with page.expect_download() as download:
            page.get_by_role("button", name="my-box.toml").click()
        path = tmp_path / download.value.suggested_filename
        download.value.save_as(path)
        box = read_box(str(path))
        assert (box.customers["c2"].reward, box.customers["c2"].fine, box.practice) == (97, 23, True)

        page = editor(server.url)  # another browser, which has kept nothing
        page.get_by_text("Start from a file").click()
        page.locator("input[type=file]").set_input_files(path)
        page.get_by_text("Still practice data: 11 rows.").wait_for()
        page.get_by_role("button", name="Get the calculator link").click()
        with page.expect_popup() as popup:
            page.get_by_role("link", name="Open the link").click()
        values = popup.value.locator("#site main input[value]:not([value=''])[data-edit]")
        expect(values).to_have_count(2, timeout=PATIENCE)
        assert [field.input_value() for field in values.all()] == ["97", "23"]
        assert popup.value.url.startswith(f"{server.url}box?")


@pytest.mark.extended
def test_keys_wait_for_the_cell_editor_to_arrive_and_a_pasted_slip_is_named(new_phone, site):
    page, held = new_phone(viewport=DESKTOP).page, []
    page.set_default_timeout(PATIENCE)
    page.route("**/*overlay-editor*", lambda route: held.append(route))
    page.goto(f"{site}notebook?page=box&lang=en")
    select(page, 0, REWARD)
    with page.expect_request("**/*overlay-editor*"):
        page.keyboard.type("41\n8")
    page.locator(".dvn-scroller").click(position={"x": 320, "y": ROW_HEIGHT * 3.5})
    page.wait_for_timeout(100)
    held.pop().continue_()
    for row, reward in enumerate(("41", "8")):
        expect(cell(page, row, REWARD)).to_have_text(reward, timeout=PATIENCE)
    expect(cell(page, 2, REWARD)).to_be_focused()
    page.evaluate("navigator.clipboard.writeText('2,0\\tmany')")
    page.keyboard.press("Control+V")
    page.get_by_text("Customer 3 · Fine: “many” is not a whole number").wait_for()
    assert page.get_by_text("Customer 3 · Reward: “2,0” is not a whole number").count()


@pytest.mark.extended
def test_stored_work_opens_beside_entries_that_are_too_deep_or_too_large(new_phone, site):
    work = (Path(__file__).parents[1] / "fixtures" / "notebook_box.json").read_text(encoding="utf-8")
    junk = f'{{"deep": {"[" * 1500}{"]" * 1500}, "long": "{"가" * 1_200_000}", '
    page = new_phone(viewport=DESKTOP).open("./").page
    page.evaluate("text => { localStorage['notebook.1'] = text }", work.replace("{", junk, 1))
    page.goto(f"{site}notebook?page=box&lang=en")
    expect(cell(page, 0, REWARD)).to_have_text("9", timeout=PATIENCE)


@pytest.mark.extended
def test_the_kept_copy_has_no_link_to_the_notebook_while_no_server_answers(new_phone):
    link = "[data-game=frenzy] a[href^=notebook]"
    with servers.explainer() as server:
        phone = reaches(new_phone(site=server.url, saves_data=False, viewport=DESKTOP).open("score"), "ready")
        expect(phone.go("./").page.locator(link)).to_be_visible()
        server.kill()
    phone.page.reload()
    phone.page.wait_for_selector("footer", timeout=90_000)
    expect(phone.page.locator(link)).to_be_hidden()
    phone.assert_tidy()


@pytest.mark.extended
def test_the_last_customer_is_in_view_on_a_small_laptop(new_phone, site):
    page = new_phone(viewport={"width": 1366, "height": 800}).page
    page.goto(f"{site}notebook?page=box&lang=en")
    expect(page.locator(".stDataFrame")).to_be_in_viewport(ratio=0.99, timeout=PATIENCE)
