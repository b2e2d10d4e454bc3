"""An export under a sub-path, before Python has arrived and as it does, and on hosts and phones that are imitated."""

import shutil

import pytest

from explainer.catalog import GAMES, parse_tonight
from explainer.offline.export import export_files
from explainer.offline.export_folder import write_files
from explainer.options import Options
from explainer.site.router import answer
from explainer.teaching.lessons.library import path_for
from explainer.text.strings import Words
from tests.support.kept_site import reaches
from tests.support.path_taps import NEXT, path_taps
from tests.support.worker import file_server

pytestmark = pytest.mark.slow

TONIGHT = parse_tonight("belratti-6")
PATH = path_for(GAMES["belratti"], TONIGHT)
INVITATION = f"invite-belratti-ko/?tonight={TONIGHT}"
EN, KO = Words("en"), Words("ko")


@pytest.fixture(scope="module")
def www(tmp_path_factory, missing):
    if not shutil.which("npm"):
        missing("npm is not installed")
    folder = tmp_path_factory.mktemp("www")
    write_files(folder / "games", export_files(Options(), [None, TONIGHT]), EN)
    return folder


@pytest.fixture(scope="module")
def site(www):
    with file_server(www) as url:
        yield f"{url}games/"


@pytest.fixture
def guest(phone):
    """Python's files are withheld until `guest.let_python_in()`."""
    held, pattern = [], "**/copy/*/*"

    def let_python_in():
        phone.context.route(pattern, lambda route: route.continue_())
        for route in held:
            route.continue_()

    phone.context.route(pattern, lambda route: held.append(route))
    phone.let_python_in = let_python_in
    return phone


def waits(phone, selector=None, url=None):
    phone.page.click(selector) if selector else phone.page.goto(phone.site + url)
    phone.page.wait_for_selector(".waiting progress[value]")
    return phone


def test_a_path_is_finished_with_no_python_and_is_marked_as_done_once_it_arrives(guest):
    guest.open(f"{INVITATION}&fbclid=1")
    assert guest.page.url.endswith(f"&tonight={TONIGHT}&lang=ko")
    assert guest.tap("[data-share]").page.evaluate("navigator.clipboard.readText()").startswith(f"{guest.site}learn?")
    for number, selector in enumerate(path_taps(PATH, mistakes=True)):
        if selector == NEXT or guest.has(selector):
            guest.tap(selector)
        if number == 6:
            guest.reload()
    assert guest.has(".closing") and guest.page.is_hidden("#copy-status")
    guest.assert_tidy()
    guest.let_python_in()
    ready = KO("ui.ready_title", game=KO("belratti.short_title"))
    guest.page.wait_for_selector(f"h1:has-text('{ready}')", timeout=90_000)
    assert KO("ui.path_done") in guest.tap(".brand").text()


def test_a_link_to_a_rule_lands_on_it_as_the_servers_page_does(guest):
    rule = next(scene.step.rule for lesson in PATH for scene in lesson.scenes if scene.step.rule)
    url = f"rules?game=belratti&rule={rule}&tonight={TONIGHT}&lang=en"
    guest.open(url)
    served = answer({"url": url, "static": True})["html"]
    words = "html => Object.assign(document.createElement('div'), {innerHTML: html}).textContent"
    assert guest.page.text_content("#site") == guest.page.evaluate(words, served)
    assert guest.page.evaluate("[document.activeElement.id, document.activeElement.className]") == [rule, "rule landed"]
    assert f"rule={rule}" in guest.page.url
    assert guest.tap('.toolbar [href^="flow"]').has(".diagram svg")
    assert guest.tap(".language").page.url.endswith("lang=ko")


def test_any_other_address_says_what_it_waits_for_and_opens_by_itself(guest):
    guest.open(f"?tonight={TONIGHT}")
    assert waits(guest, 'nav [href^="score"]').text("h1") == EN("offline.waiting.page.score")
    assert f"tonight={TONIGHT}" in guest.tap(".waiting .way").page.url
    waits(guest, url="invite-frenzy-en/?tonight=frenzy-3-mode.extreme")
    assert guest.text("h1") == EN("offline.waiting.page.learn")
    assert not guest.has(".table, .tonight") and EN("offline.waiting.basics_ready") in guest.text()
    assert guest.tap('.waiting .way[href^="learn?game=frenzy"]').has(".table") and not guest.has(".tonight")
    guest.let_python_in()
    guest.page.wait_for_url("**tonight=frenzy-3-mode.extreme*", timeout=90_000)  # the invitation's table is not lost
    guest.context.route("**/copy/manifest.json", lambda route: route.abort())
    guest.page.goto(f"{guest.site}learn?game=frenzy")
    guest.page.wait_for_selector(".waiting")  # and no page without it is shown in its place


@pytest.mark.extended
def test_a_file_that_the_host_lacks_leaves_the_calculator_working(new_phone):
    phone = new_phone(saves_data=False)
    phone.context.route("**/copy/shell.txt", lambda route: route.fulfill(status=404))
    assert reaches(phone.open("score"), "tab_only").has('[data-do="players 5"]')


@pytest.mark.extended
def test_a_kept_phone_shows_a_new_export_at_its_first_reload_or_says_that_there_is_one(new_phone, www, tmp_path):
    folder = shutil.copytree(www / "games", tmp_path / "games")
    with file_server(folder) as url:
        phone = reaches(new_phone(site=url, saves_data=False).open("score"), "ready").go("host?game=belratti")
        write_files(folder, export_files(Options(public_url="https://new.example/"), [None]), EN)
        phone.context.new_cdp_session(phone.page).send("Network.clearBrowserCache")
        assert "https://new.example/" in phone.reload().text(".letter")
        write_files(folder, export_files(Options(public_url="https://newer.example/"), [None]), EN)
        phone.page.evaluate("dispatchEvent(new Event('online'))")
        phone.page.wait_for_selector(f"#toast:has-text('{EN('offline.status.updated')}')")


def test_an_old_browser_and_a_folder_get_a_sentence(new_phone, www):
    old, unserved = new_phone(), new_phone()
    old.context.add_init_script("delete window.DecompressionStream")
    old.page.goto(old.site + INVITATION)
    unserved.page.goto((www / "games/index.html").as_uri())
    for phone, cause in ((old, "browser"), (unserved, "file")):
        assert phone.text("body").split() == f"{KO(f'offline.unfit.{cause}')} {EN(f'offline.unfit.{cause}')}".split()
        assert not phone.errors
