"""What a phone sees: bytes and time until the first decision, and tap to paint."""

import statistics
import time
from dataclasses import dataclass

from playwright.sync_api import Browser, BrowserContext, Page

from tests.support.phone import PHONE

SLOW_4G = {"offline": False, "latency": 150, "downloadThroughput": 1_600_000 / 8, "uploadThroughput": 750_000 / 8}
STOCK_READY = "!!document.querySelector('.stButton button')"
OUR_READY = "history.state && document.querySelector('.tap') && [...document.images].every(image => image.complete)"
ANSWERED = "history.state && !document.querySelector('#site').hasAttribute('data-busy')"
LEFT_OPEN = "performance.now() > 8000"  # long after the page has asked for all that it ever will
TAPS, WARM_UP = 40, 5

# From a click until the frame after the server's answer is on the page.
TAP_TO_PAINT = """async ([selector, stock]) => {
  const before = document.body.innerText, site = document.querySelector("#site");
  const counter = () => document.querySelector("[data-testid=stText]").textContent, shown = stock && counter();
  const answered = () => stock ? counter() !== shown : !site.hasAttribute("data-busy");
  const start = performance.now();
  await new Promise(done => {
    const watcher = new MutationObserver(() => answered() && done(watcher.disconnect()));
    watcher.observe(document.body, {subtree: true, childList: true, characterData: true, attributes: true});
    selector.map(one => document.querySelector(one)).find(Boolean).click();
  });
  await new Promise(done => requestAnimationFrame(() => setTimeout(done)));
  const taken = performance.now() - start;
  if (document.body.innerText === before) throw new Error("the tap changed nothing");
  return taken;
}"""
# From a click until the frame after the new step is on the page, with its flow drawn.
STEP_TO_PAINT = """async button => {
  const parts = () => [".heading", ".st-key-rule-at-work"].map(part => document.querySelector(part)?.textContent);
  const [heading] = parts(), start = performance.now();
  const shown = () => parts()[0] !== heading && parts()[1] && document.querySelector(".node.lit");
  await new Promise(done => {
    const watcher = new MutationObserver(() => shown() && done(watcher.disconnect()));
    watcher.observe(document.body, {subtree: true, childList: true, characterData: true, attributes: true});
    document.querySelector(`.st-key-${button} button`).click();
  });
  await new Promise(done => requestAnimationFrame(() => setTimeout(done)));
  return performance.now() - start;
}"""


@dataclass(frozen=True)
class Load:
    size: int  # bytes on the wire
    seconds: float


def visit(context: BrowserContext, url: str, *milestones: str) -> list[Load]:
    """On slow 4G: what has been spent by the time that each of these conditions holds."""
    page = context.new_page()
    network = context.new_cdp_session(page)
    received: list[int] = []
    network.on("Network.loadingFinished", lambda event: received.append(event["encodedDataLength"]))
    network.on(
        "Network.webSocketFrameReceived", lambda event: received.append(len(event["response"]["payloadData"]) * 3 // 4)
    )
    network.send("Network.enable")
    network.send("Network.emulateNetworkConditions", SLOW_4G)
    start, loads = time.perf_counter(), []
    page.goto(url, wait_until="commit")
    for condition in milestones:
        page.wait_for_function(condition, timeout=120_000, polling=10)
        loads.append(Load(int(sum(received)), time.perf_counter() - start))
    page.close()
    return loads


def new_context(browser: Browser) -> BrowserContext:
    return browser.new_context(viewport={"width": PHONE["width"], "height": PHONE["height"]})


def notebook_step(page: Page) -> float:
    """The median in ms, going forward through a game's steps and back again, over the chapters' borders too."""
    times = []
    for tap in range(WARM_UP + TAPS):
        times.append(page.evaluate(STEP_TO_PAINT, "previous" if tap // 15 % 2 else "next"))
        page.wait_for_timeout(400)
    return float(statistics.median(times[WARM_UP:]))


def tap_to_paint(page: Page, selectors: list[str], stock: bool = False) -> float:
    """The median in ms. Each tap is on the first of the selectors that is on the page."""
    times = []
    for _ in range(WARM_UP + TAPS):
        times.append(page.evaluate(TAP_TO_PAINT, [selectors, stock]))
        page.wait_for_timeout(250)
    return float(statistics.median(times[WARM_UP:]))
