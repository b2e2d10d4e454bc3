"""The site kept on a phone: its download, its start and its taps, once the server is gone."""

import gzip
import json
import shutil
import statistics
import tempfile
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext

from benchmarks import in_browser
from explainer.offline import pyodide
from tests.support import servers
from tests.support.worker import file_server

STARTS = 5
BARE_PAGE = """<!doctype html><script>
window.started = new Promise(done => new Worker("bare.js", {type: "module"}).onmessage = () => done(performance.now()));
</script>"""
BARE_WORKER = 'import {loadPyodide} from "./pyodide.mjs"; await loadPyodide(); postMessage("ready");'
# Taps as soon as there is something to tap. Resolves to the ms from opening until the frame after the answer.
FIRST_TAP = """window.started = (async () => {
  const until = test => new Promise(done => {
    const watcher = new MutationObserver(() => test() && done(watcher.disconnect()));
    watcher.observe(document, {subtree: true, childList: true, attributes: true});
  });
  const five = () => document.querySelector('[data-do="players 5"]');
  await until(five);
  const answered = until(() => document.querySelector('#site:not([data-busy]) [data-edit="name 4"]'));
  five().click();
  await answered;
  await new Promise(done => requestAnimationFrame(() => setTimeout(done)));
  return performance.now();
})()"""


def _fetched(url: str) -> bytes:
    with urllib.request.urlopen(url) as response:
        return response.read()


@contextmanager
def phone_with_no_server(browser: Browser) -> Iterator[tuple[BrowserContext, str, int]]:
    """A browser that has kept the site, the dead server's address, and the gzipped size of all that was kept."""
    with in_browser.new_context(browser) as phone:
        with servers.explainer() as server, phone.new_page() as page:
            page.goto(server.url + "score")
            page.wait_for_selector("html[data-offline=ready]", state="attached", timeout=300_000)
            files = json.loads(_fetched(server.url + "copy/manifest.json"))["files"]
            names = ["copy/manifest.json", "service-worker.js", *(file["url"] for file in files)]
            size = sum(len(gzip.compress(_fetched(server.url + name), 6)) for name in names)
        yield phone, server.url, size


def starts(phone: BrowserContext, site: str) -> tuple[float, float]:
    """Median ms in a new tab: to our first answered tap, and to bare Pyodide being ready. The two take turns."""

    def start(url: str, script: str = "") -> float:
        with phone.new_page() as page:
            page.add_init_script(f"if (top === self) {{ localStorage.clear(); {script} }}")
            page.goto(url, wait_until="commit")
            page.wait_for_function("!!window.started")
            return float(page.evaluate("started"))

    with tempfile.TemporaryDirectory() as folder, file_server(folder) as bare:
        shutil.copytree(pyodide.fetch(), folder, dirs_exist_ok=True)
        Path(folder, "index.html").write_text(BARE_PAGE)
        Path(folder, "bare.js").write_text(BARE_WORKER)
        start(bare)  # fills the browser's cache, as ours is filled
        runs = [(start(site + "score?lang=en", FIRST_TAP), start(bare)) for _ in range(STARTS)]
    return statistics.median(ours for ours, _ in runs), statistics.median(theirs for _, theirs in runs)


def tap_to_paint(phone: BrowserContext, url: str, selectors: list[str]) -> float:
    with phone.new_page() as page:
        page.goto(url)
        page.wait_for_selector("#site:not([data-busy]) h1", state="attached", timeout=120_000)
        return in_browser.tap_to_paint(page, selectors)
