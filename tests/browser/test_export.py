"""An export made by a wheel outside the checkout, under `python -m http.server` in a sub-folder."""

import json
import os
import shutil
import time
import urllib.request
from contextlib import ExitStack
from urllib.error import HTTPError

import pytest

from explainer.catalog import GAMES
from explainer.teaching.lessons.library import core_path
from tests.browser.test_other_browsers import SHEET, play_lesson, score_sheet
from tests.browser.test_score import do, five_friends, name_players, standings
from tests.support import servers
from tests.support.installing import build_wheel, clean_environment, run
from tests.support.other_browsers import OTHER_BROWSERS, SeleniumPhone
from tests.support.phone import Phone
from tests.test_released import RELEASED, screen_of

pytestmark = pytest.mark.extended

SUB_FOLDER = "game night/ours/"
SUB_PATH = "game%20night/ours/"
CACHE = "cache (x86)"
NAMED = "belratti-6-win_at.16"


@pytest.fixture(scope="module")
def home(tmp_path_factory, missing):
    """A folder with the installed wheel, its own cache, and the export under www/."""
    if not shutil.which("npm"):
        missing("npm is not installed")
    folder = tmp_path_factory.mktemp("home")
    programs = clean_environment(folder / "venv")
    run(programs / "pip", "install", "--no-compile", build_wheel(folder))
    apart = os.environ | {"PYTHONPATH": "", "EXPLAINER_CACHE": str(folder / CACHE)}
    run(programs / "explainer", "export", f"www/{SUB_FOLDER}", "--tonight", NAMED, cwd=folder, env=apart)
    return folder


@pytest.fixture(scope="module")
def site(home):
    with servers.file_server(home / "www", SUB_PATH) as server:
        yield server.url


def test_five_players_are_scored_in_a_new_tab_after_the_server_is_killed(home, new_phone):
    with servers.file_server(home / "www", SUB_PATH) as server:
        first = new_phone("ko", site=server.url, saves_data=False).open("score")
        first.page.wait_for_selector("html[data-offline=ready]", state="attached", timeout=90_000)
        server.kill()
        server.wait()
    first.page.close()
    phone = Phone(first.context, first.site, saves_data=False).open("score")
    do(phone, "players 5")
    name_players(phone, ["민준", "서연", "지호", "수아", "도윤"])
    five_friends(phone)
    assert standings(phone)[0] == ("1", "지호", "55")
    phone.assert_tidy()
    phone.open("invite-frenzy-en/?tonight=frenzy-2")
    assert "2 players" in phone.text(".tonight")


def test_the_hosts_invitation_to_the_table_that_was_named_needs_no_python(new_phone, site):
    host = new_phone("en").open(f"host?game=belratti&tonight={NAMED}&guests=ko")
    link = host.page.get_attribute("#copy-link", "data-copy")
    assert link == f"{site}invite-belratti-ko/?tonight={NAMED}"
    host.context.close()

    guest = new_phone("en")
    guest.context.route("**/copy/**", lambda route: route.abort())
    assert guest.open(link).has(".table") and guest.page.url.endswith(f"&tonight={NAMED}&lang=ko")
    guest.assert_tidy()


def test_released_links_open_their_screens(phone):
    """Starting Python takes seconds, so one link is loaded from the file server and the others are followed."""
    links = sorted((link for link in RELEASED["links"] if not link.startswith("print")), key=len, reverse=True)
    phone.open(links[0])
    assert phone.page.get_attribute("#site", "data-screen") == screen_of(links[0])
    for link in links[1:]:
        assert phone.go(link).page.get_attribute("#site", "data-screen") == screen_of(link), link
        phone.page.wait_for_function("[...document.images].every(i => i.naturalWidth || i.loading === 'lazy')")
    phone.page.goto(f"{phone.site}print?game=frenzy&players=5&lang=ko")
    phone.page.wait_for_selector("article.pad")
    assert not phone.errors


@pytest.mark.parametrize(("name", "game", "lang"), [("webkit", "belratti", "ko"), ("firefox", "frenzy", "en")])
def test_a_lesson_plays_and_a_sheet_is_scored_in_other_browsers(site, missing, name, game, lang):
    lesson, following = core_path(GAMES[game])[:2]
    with ExitStack() as stack:
        try:
            other = SeleniumPhone(stack.enter_context(OTHER_BROWSERS[name]()), site)
        except FileNotFoundError as error:
            missing(f"{name}: {error}")
        other.driver.get(f"{site}invite-{game}-{lang}/?tonight={game}-4")
        other.wait_until(lambda: other.has(".table"), seconds=90)
        play_lesson(other.settle(), lesson)
        assert f"lesson={following.id}&" in other.url
        other.driver.get(site + SHEET)
        other.wait_until(lambda: other.has('[data-do="key 1"]'), seconds=120)
        score_sheet(other.settle())


def test_after_an_export_the_site_serves_its_copy_with_no_node(home):
    """As in the Docker image."""
    (command,) = (home / "venv").glob("*/explainer*")
    bare = {"PATH": str(command.parent), "PYTHONPATH": "", "EXPLAINER_CACHE": str(home / CACHE)}
    port = servers.free_port()
    with servers.running([command, "--port", str(port)], port, cwd=home, env=bare) as server:
        for _ in range(300):
            try:
                worker = json.load(urllib.request.urlopen(f"{server.url}copy/manifest.json"))["worker"]
                break
            except HTTPError as error:
                assert error.code == 503  # still being put together
                time.sleep(0.1)
        assert urllib.request.urlopen(server.url + worker).read() == (home / "www" / SUB_FOLDER / worker).read_bytes()
