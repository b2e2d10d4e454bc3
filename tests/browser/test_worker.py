"""The bundle's worker answers as the server does."""

import json
import shutil
from contextlib import contextmanager
from itertools import islice

import pytest

from explainer.catalog import GAMES, use_box
from explainer.client.document import document
from explainer.games.frenzy.rules.box import PRACTICE_SET
from explainer.offline.bundle import build
from explainer.options import Options
from explainer.site.router import PATHS, answer, show, visit_to
from explainer.text.strings import LANGUAGES
from tests.practice.sittings import address, record_of
from tests.support import tour
from tests.support.other_browsers import OTHER_BROWSERS
from tests.support.worker import START, file_server, write_bundle

BATCH = 40


@pytest.fixture(scope="module")
def bundle(missing):
    return build(Options()) if shutil.which("npm") else missing("npm is not installed")


@contextmanager
def started(browser, folder, worker):
    with file_server(folder) as url, browser.new_context() as context:
        page = context.new_page()
        page.goto(url)
        page.evaluate(START, worker)
        yield page


@pytest.fixture(scope="module")
def worker(browser, bundle, tmp_path_factory):
    folder = tmp_path_factory.mktemp("bundle")
    with started(browser, folder, write_bundle(bundle, folder)) as page:
        assert page.evaluate("ready") == {"ready": True}
        yield page


def post(page, requests):
    page.evaluate("sent => { (window.posted ??= []).push(ask(JSON.parse(sent))) }", json.dumps(requests))


def collect(page):
    return json.loads(page.evaluate("async () => JSON.stringify(await posted.shift())"))


def ask(page, request):
    post(page, [request])
    return collect(page)[0]


@pytest.mark.parametrize("route", tour.TOURS, ids=lambda route: route.__name__)
def test_the_worker_answers_as_the_server_does(worker, route, record_property):
    pairs, expected = route(), []
    while batch := list(islice(pairs, BATCH)):  # the worker answers one batch while the next is made here
        post(worker, [{"message": message} for message, _ in batch])
        expected.append(batch)
    answers = [collect(worker) for _ in expected]
    assert answers
    for batch, posts in zip(expected, answers, strict=True):
        for (message, reply), posted in zip(batch, posts, strict=True):
            assert posted == {"reply": reply}, (message["url"], message["ops"])
    record_property("answers", sum(map(len, expected)))


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_worker_draws_the_servers_documents(worker, lang):
    for url in (*(f"{path}?" for path in PATHS), *(f"print?game={game}&players=4" for game in GAMES)):
        html = document(show(visit_to(url, lang, tour.ORIGIN, memory_pending=True)))
        asked = {"id": url, "url": url, "languages": lang, "origin": tour.ORIGIN}
        assert ask(worker, {"document": asked}) == {"document": {"id": url, "html": html}}


@pytest.mark.parametrize("message", [None, 3, {"url": "learn?game=\ud800", "ops": [["\ud800"], [], 3]}])
def test_a_message_of_the_wrong_shape_does_not_stop_the_worker(worker, message):
    assert ask(worker, {"message": message}) == {"reply": answer(message)}


def test_each_start_of_the_worker_deals_other_games(browser, bundle, worker, tmp_path):
    def deals(page):
        start = {"message": {"url": "practice?game=belratti&play=new", "ops": [["start"]]}}
        return [ask(page, start)["reply"]["url"] for _ in range(3)]

    with started(browser, tmp_path, write_bundle(bundle, tmp_path)) as another:  # asked before it is ready
        assert deals(another) != deals(worker)


def test_the_owners_box_and_public_url_reach_the_worker(browser, bundle, tmp_path):
    box, public_url = tmp_path / "box.toml", "https://games.example/night/"
    printed = PRACTICE_SET.read_text(encoding="utf-8").replace("practice = true", "practice = false")
    box.write_bytes(printed.encode("utf-16"))
    owners = build(Options(str(box), public_url))
    messages = [{"url": f"{path}?game=frenzy"} for path in PATHS] + [{"url": address(record_of("frenzy-3", 1))}]
    before = [answer(message, public_url=public_url) for message in messages]
    use_box(str(box))
    after = [answer(message, public_url=public_url) for message in messages]
    assert after != before
    assert public_url in str(after)
    assert owners.version != bundle.version
    with started(browser, tmp_path, write_bundle(owners, tmp_path)) as page:
        assert [ask(page, {"message": message})["reply"] for message in messages] == after


@pytest.mark.parametrize("name", ["pyodide.asm.wasm.bin", "python_stdlib.zip.bin", "code.bin"])
def test_a_file_cut_short_is_reported(browser, bundle, tmp_path, name):
    script = write_bundle(bundle, tmp_path)
    path = (tmp_path / script).with_name(name)
    path.write_bytes(path.read_bytes()[:-2000])
    with started(browser, tmp_path, script) as page:
        assert page.evaluate("ready").keys() == {"failed"}


@pytest.mark.parametrize("name", OTHER_BROWSERS)
@pytest.mark.extended
def test_other_browsers_answer_alike(bundle, tmp_path, missing, name):
    pairs, worker_url = list(tour.stored_things()), write_bundle(bundle, tmp_path)
    script = f"({START})(arguments[0]); return ready.then(async first => [first, await ask(arguments[1])])"
    try:
        with file_server(tmp_path) as url, OTHER_BROWSERS[name]() as driver:
            driver.set_script_timeout(120)
            driver.get(url)
            first, posts = driver.execute_script(script, worker_url, [{"message": message} for message, _ in pairs])
    except FileNotFoundError as error:
        missing(str(error))
    assert first == {"ready": True}
    assert [posted["reply"]["html"] for posted in posts] == [reply["html"] for _, reply in pairs]
