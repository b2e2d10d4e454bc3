"""An export: making it, and an invitation opened from it on slow 4G while Python downloads."""

import gzip
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler
from pathlib import Path

from playwright.sync_api import Browser, Page

from benchmarks import in_browser
from explainer.catalog import GAMES, parse_tonight
from explainer.offline.cache import CACHE
from explainer.teaching.lessons.library import path_for
from tests.support.path_taps import NEXT, path_taps

GAME, TONIGHT = "belratti", "belratti-5"
INVITATION = f"invite-{GAME}-en/?tonight={TONIGHT}"
PACE = 700  # ms from one answer to the next tap
COMPRESSED = (".html", ".css", ".js", ".json", ".svg")
# Waits for the control and its page's pictures, and taps. Gives the times of that and of the frame after the answer,
# whose pictures have loaded too.
TAP = """async selector => {
  const until = async test => { while (!test()) await new Promise(done => setTimeout(done, 2)); };
  const pictured = () => [...document.images].every(image => image.complete || image.loading === "lazy");
  await until(() => history.state && document.querySelector(selector) && pictured());
  const [start, before] = [performance.now(), location.href];
  document.querySelector(selector).click();
  await until(() => location.href !== before && !document.querySelector("#site[data-busy]") && pictured());
  await new Promise(done => requestAnimationFrame(() => setTimeout(done)));
  return [start, performance.now()];
}"""


class FileHost(SimpleHTTPRequestHandler):
    """Gzips text and allows ten minutes' caching, as GitHub Pages does."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if path.is_dir() else path
        if not path.is_file():
            return self.send_error(404)
        body = path.read_bytes()
        self.send_response(200)
        if path.suffix in COMPRESSED:
            body = gzip.compress(body, 6)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        self.wfile.write(body)
        return None

    def log_message(self, *_: object) -> None:
        pass


def make(folder: Path, cache: Path) -> tuple[float, int, int]:
    """With nothing of ours cached: the seconds, the bytes and the number of files."""
    start, command = time.perf_counter(), [sys.executable, "-m", "explainer", "export", str(folder)]
    subprocess.run(command, env=os.environ | {CACHE: str(cache)}, stdout=subprocess.DEVNULL, check=True)
    seconds, sizes = time.perf_counter() - start, [path.stat().st_size for path in folder.rglob("*") if path.is_file()]
    return seconds, sum(sizes), len(sizes)


def _taps() -> Iterator[str]:
    return path_taps(path_for(GAMES[GAME], parse_tonight(TONIGHT)))


@contextmanager
def _invited(browser: Browser, site: str) -> Iterator[Page]:
    with in_browser.new_context(browser) as context:
        page = context.new_page()
        network = context.new_cdp_session(page)
        network.send("Network.enable")
        network.send("Network.emulateNetworkConditions", in_browser.SLOW_4G)
        page.goto(site + INVITATION, wait_until="commit")
        yield page


def first_tap(browser: Browser, site: str) -> float:
    """The ms from opening the invitation."""
    with _invited(browser, site) as page:
        return float(page.evaluate(TAP, next(_taps()))[1])


def slowest_step(browser: Browser, site: str) -> float:
    """In ms, of the path's taps after the first."""
    times: list[float] = []
    with _invited(browser, site) as page:
        for selector in _taps():
            if not times or selector == NEXT or page.locator(selector).count():
                start, end = page.evaluate(TAP, selector)
                times.append(end - start)
                page.wait_for_timeout(PACE)
    return max(times[1:])
