"""The ways to host the site on Streamlit."""

import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from explainer.site.router import PATHS
from explainer.text.folders import ROOT
from tests.support import servers

LESSON = "learn?game=belratti&lesson=setup"
EVERY_PAGE = [f"./{path}?game=frenzy" for path in PATHS if path != "print"]
# As Community Cloud shows an app: the outer page frames the same address under /~/+/.
FRAMING = """
server {{
  listen 127.0.0.1:{port};
  location / {{
    default_type text/html;
    return 200 '<iframe src="/~/+$request_uri" style="position: fixed; inset: 0; width: 100%; height: 100%"></iframe>
      <script>told = []; onmessage = event => told.push(event.data.queryParams)</script>';
  }}
  location /~/+/ {{
    proxy_pass {app};
    proxy_http_version 1.1;
    proxy_set_header Upgrade $http_upgrade;
    proxy_set_header Connection $http_connection;
    proxy_set_header Host $http_host;
  }}
}}
"""


@pytest.fixture(scope="module")
def plain(browser):
    with servers.streamlit_run(ROOT / "streamlit_plain.py") as server:
        yield server.url


@pytest.fixture(scope="module")
def routed(browser):
    with servers.streamlit_run(ROOT / "streamlit_app.py") as server:
        yield server.url


@pytest.mark.parametrize("host", ["routed", "plain"])
@pytest.mark.extended
def test_in_a_frame_taps_back_and_links_work(request, host, new_phone, nginx, tmp_path):
    port = servers.free_port()
    with servers.nginx(nginx, tmp_path, FRAMING.format(port=port, app=request.getfixturevalue(host)), port):
        phone = new_phone(site=f"http://127.0.0.1:{port}/")
        phone.page.goto(phone.site + LESSON)
        frame = phone.page.frame_locator("iframe")
        frame.locator("#site:not([data-busy]) .tap").first.click()
        expect(frame.locator(".outcome")).to_be_visible()
        assert frame.locator("[data-share]").first.get_attribute("data-share").startswith(phone.site + "learn?")
        phone.page.wait_for_function("told.some(query => query?.includes('pick='))")
        frame.locator(".brand").click()
        expect(frame.locator(".home")).to_be_visible()
        phone.page.frames[1].wait_for_function("[...document.images].every(image => image.naturalWidth)")
        phone.page.evaluate("history.back()")
        expect(frame.locator(".outcome")).to_be_visible()
        assert not phone.errors


def test_with_no_routes_the_first_invitation_leads_to_the_address_that_the_host_used(new_phone, plain):
    phone = new_phone(site=plain)
    phone.context.add_init_script(
        "window.links = new Set(); new MutationObserver(() => links.add(document.querySelector('#copy-link')"
        "?.dataset.copy.split('learn?')[0] ?? '')).observe(document, {subtree: true, childList: true})"
    )
    phone.open("host?game=frenzy")
    assert set(phone.page.evaluate("[...links]")) - {""} == {plain}


def test_with_no_routes_all_pages_work_and_the_sheet_is_a_download(new_phone, plain):
    phone = new_phone("ko", site=plain).open(LESSON)
    assert phone.tap(".tap").reload().has(".outcome")
    for url in EVERY_PAGE:
        phone.go(url).assert_tidy()
        phone.page.wait_for_function("[...document.images].every(image => image.naturalWidth)")
    with phone.go("print?game=frenzy&players=4").page.expect_download() as download:
        phone.tap("[data-download]")
    assert download.value.path().read_text(encoding="utf-8").lower().startswith("<!doctype html>")


def test_an_ordinary_page_works_beside_ours_in_our_theme(new_phone):
    with servers.streamlit_run(ROOT / "tests/support/app_with_an_ordinary_page.py", cwd=ROOT) as server:
        for scheme in ("light", "dark"):
            phone = new_phone(site=server.url, color_scheme=scheme).open(LESSON)
            page = phone.page
            ours = page.evaluate("getComputedStyle(document.body).backgroundColor")
            page.goto(server.url + "ordinary")
            page.get_by_label("Players").fill("5")
            page.keyboard.press("Enter")
            page.get_by_text("5 at the table").wait_for()
            expect(page.locator(".stApp")).to_have_css("background-color", ours)
        page.wait_for_function("[...document.images].some(image => image.naturalWidth === 40)")
        with page.expect_download() as download:
            page.get_by_role("button", name="Save").click()
        assert download.value.path().read_text() == "players = 5"
        page.locator("input[type=file]").set_input_files(download.value.path())
        page.get_by_text("players = 5").wait_for()


@pytest.mark.extended
def test_a_lesson_plays_on_the_oldest_streamlit_that_we_allow(new_phone, tmp_path):
    oldest = re.search(r'"streamlit>=([\d.]+)', (ROOT / "pyproject.toml").read_text(encoding="utf-8"))[1]
    folder = tmp_path / "site-packages"  # anywhere else, Streamlit takes itself for a checkout
    install = ["install", "--quiet", "--no-deps", "--no-compile", "--target", folder, f"streamlit=={oldest}"]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True)
    with servers.streamlit_run(ROOT / "streamlit_plain.py", env={"PYTHONPATH": str(folder)}) as server:
        phone = new_phone(site=server.url).open(LESSON)
        served = phone.context.request.get(server.url + "index.html").body()
        assert served == (folder / "streamlit/static/index.html").read_bytes()
        assert phone.tap(".tap").has(".outcome") and not phone.errors


def test_the_plain_script_takes_the_public_address_from_the_environment(new_phone):
    public = "https://example.org/cafe/"
    with servers.streamlit_run(ROOT / "streamlit_plain.py", env={"EXPLAINER_PUBLIC_URL": public}) as server:
        link = new_phone(site=server.url).open(LESSON).page.locator("[data-share]").first
        assert link.get_attribute("data-share").startswith(public + "learn?")
