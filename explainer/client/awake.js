// Keeps the screen on while the page has an element with `data-awake`, where the browser allows it.
import { one } from "./elements.js";

/** @type {WakeLockSentinel | undefined} */
let lock;
let turn = Promise.resolve();

async function follow() {
  if (!one("[data-awake]")) await lock?.release();
  else if (!lock || lock.released) lock = await navigator.wakeLock?.request("screen");
}

/** A refusal, as on a low battery or in a hidden tab, is tried again at the next page. */
export function keepAwake() {
  turn = turn.then(follow).catch(() => {});
}

document.addEventListener("visibilitychange", keepAwake); // a hidden tab loses its lock
keepAwake();
