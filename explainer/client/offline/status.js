// Shows the offline copy's state: in `<html data-offline>`, on the page /offline, and in a line at the screen's edge.
import { all, element, one, overlay, serverless } from "../elements.js";

const html = document.documentElement;
const BRIEFLY = 6000; // ms
const label = element("span", {});
const bar = element("progress", {});
const line = element("div", { id: "copy-status", hidden: true });
line.append(label, bar);
overlay.append(line);

let [done, total, tapsWait, lasting, news, timer] = [0, 0, false, false, false, 0];

/** @param {number} bytes */
const megabytes = bytes => (bytes / 1e6).toFixed(1);

/** @param {string} name */
export const wording = name =>
  (window.explainerWords[html.lang]?.[name] ?? "")
    .replace("{done}", megabytes(done))
    .replace("{size}", megabytes(total));

export function drawStatus() {
  const state = html.dataset.offline ?? "";
  const waitingPage = one("[data-waiting]");
  const starting = tapsWait || Boolean(waitingPage);
  const said = state === "ready" && !lasting ? "ready_for_now" : state;
  const stuck = serverless && (state === "broken" || (starting && ["cut", "unavailable"].includes(state)));
  const fetching = state === "fetching" || (starting && (done < total || !total));
  const ownPage = one("[data-copy-status]");
  for (const progress of [bar, ...all("progress[data-copy-progress]")]) {
    progress.toggleAttribute("hidden", stuck || !(fetching || starting));
    progress.ariaLabel = wording("progress");
    if (fetching && total) progress.setAttribute("value", String(done / total));
    else progress.removeAttribute("value");
  }
  if (ownPage) ownPage.textContent = wording(state === "none" && !total ? "none_unsized" : said);
  label.textContent = wording(starting && !stuck ? (fetching && total ? "loading" : "starting") : said);
  if (waitingPage) waitingPage.textContent = label.textContent;
  line.hidden = Boolean(waitingPage) || !(starting || stuck || (!ownPage && one("[data-keeps]") && (fetching || news)));
  line.role = fetching ? null : "status"; // a screen reader hears the outcome, not each step
  line.classList.toggle("alone", !one("main"));
}

/** @param {string} state a key of `status` in offline.toml @param {boolean} [isNews] worth a line for a moment */
export function setState(state, isNews = false) {
  html.dataset.offline = state;
  news = isNews;
  clearTimeout(timer);
  if (isNews) timer = setTimeout(() => setState(state), BRIEFLY);
  drawStatus();
}

/** @param {number} bytes @param {number} of */
export function setProgress(bytes, of) {
  [done, total] = [bytes, of];
  drawStatus();
}

/** @param {boolean} waiting whether taps wait for the worker to start */
export function setStarting(waiting) {
  tapsWait = waiting;
  drawStatus();
}

/** @param {boolean} promised whether the browser has agreed not to clear the site's storage */
export function setLasting(promised) {
  lasting = promised;
  drawStatus();
}
