// What each entry of the browser's history comes back to: its scroll position and open folds, and the latest state
// of its `Page.work`, so that going Back never rewinds a game, a check or a sheet.
import { here, showAddress } from "./address.js";
import { all } from "./elements.js";
import { tabLanguage } from "./language.js";
import { recall, store } from "./storage.js";

const [VIEWS, WORKS] = ["explainer.views", "explainer.works"];
const MAX_ENTRIES = 50; // of each; browsers keep as many entries

const newId = () => `_${Math.random().toString(36).slice(2)}`;
/** @returns {Entry | undefined} */
const currentEntry = () => (history.state?.arrival ? history.state : undefined);
const folds = () => /** @type {HTMLDetailsElement[]} */ (all("details"));

/** This document was loaded by Back, Forward or a reload. */
export const returning = Boolean(currentEntry());
/** The entry whose page is on the screen. After Back, the browser is at another until that one is drawn. */
let shown = currentEntry() ?? { id: newId(), arrival: newId(), work: "" };

/** @param {string} key @param {string} name @param {unknown} value */
function note(key, name, value) {
  const others = Object.entries(recall("sessionStorage", key)).filter(([other]) => other !== name);
  store("sessionStorage", key, Object.fromEntries([...others.slice(1 - MAX_ENTRIES), [name, value]]));
}

function storeView() {
  note(VIEWS, shown.id, { top: scrollY, open: folds().map(fold => fold.open) });
}

/** @returns {boolean} whether this entry has been seen before */
export function restoreView() {
  const view = /** @type {{ top: number, open?: boolean[] } | undefined} */ (recall("sessionStorage", VIEWS)[shown.id]);
  if (!view) return false;
  const found = folds();
  if (found.length === view.open?.length) for (const [n, fold] of found.entries()) fold.open = view.open[n];
  scrollTo({ top: view.top, behavior: "instant" });
  return true;
}

/** The latest address of a game, a check or a sheet. @param {string | undefined} work */
export function latestAddress(work, arrival = shown.arrival) {
  const url = recall("sessionStorage", WORKS)[`${arrival} ${work}`];
  return typeof url === "string" ? url : undefined;
}

/** @returns {Tap} what shows the entry that the browser has come back to */
export function comeBack() {
  const entry = currentEntry();
  return { go: latestAddress(entry?.work, entry?.arrival) ?? here(), lang: tabLanguage(), popped: true };
}

/** @param {Reply} reply */
export function noteWork({ url, work }) {
  if (work) note(WORKS, `${shown.arrival} ${work}`, url);
}

/** Call it before the reply is painted. @param {Reply} reply @param {Tap} tap the first that it answers */
export function enter(reply, tap) {
  const { url, work } = reply;
  const push = tap.push && url !== here();
  if (push || (tap.popped && currentEntry()?.id !== shown.id)) storeView();
  const { id, arrival } = tap.popped ? (currentEntry() ?? { ...shown, id: newId() }) : shown;
  shown = { id: push ? newId() : id, arrival, work };
  noteWork(reply);
  showAddress(url, shown, push);
}

export function watchHistory() {
  history.scrollRestoration = "manual"; // the browser would scroll before the page is there
  showAddress(location.href, shown);
  addEventListener("pagehide", storeView);
  document.addEventListener("visibilitychange", storeView); // a phone may discard a hidden tab with no more warning
}
