// The addresses that were shown before Python arrived. Python is given them in order, unseen, and so makes the same
// progress of them as if it had answered them itself. They outlast the tab.
import { remember } from "./memory.js";
import { messageTo } from "./message.js";
import { recall, store } from "./storage.js";

const KEY = "explainer.trail";
const MAX_ADDRESSES = 500;

/** @returns {string[]} oldest first */
function trail() {
  const { addresses } = recall("localStorage", KEY);
  return Array.isArray(addresses) ? addresses.filter(url => typeof url === "string") : [];
}

/** @param {string[]} addresses */
const save = addresses => store("localStorage", KEY, { addresses: addresses.slice(-MAX_ADDRESSES) });

/** @param {string} url */
export function addToTrail(url) {
  if (trail().at(-1) !== url) save([...trail(), url]);
}

/** Resolves as soon as the trail is empty. @param {(message: Message) => Promise<Reply>} ask */
export async function replayTrail(ask) {
  for (let [url] = trail(); url !== undefined; [url] = trail()) {
    const message = messageTo(url, []);
    const reply = await ask(message);
    if (trail()[0] !== url) continue; // another tab has replayed it meanwhile
    remember(reply.remember, message.memory);
    save(trail().slice(1));
  }
}
