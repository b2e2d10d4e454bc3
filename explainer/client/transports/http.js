// Asks Python with POST /exchange.
import { root } from "../address.js";
import { receive, refusedAsTooLarge, undelivered } from "../queue.js";

const PATIENCE = 12_000; // ms, and more for a long message
const underWay = new WeakSet();

/** @param {Message} message */
async function post(message) {
  const body = JSON.stringify(message);
  const signal = AbortSignal.timeout?.(PATIENCE + body.length / 20);
  underWay.add(message);
  const response = await fetch(new URL("exchange", root), { method: "POST", body, signal }).catch(() => null);
  const reply = response?.ok && (await response.json().catch(() => null));
  underWay.delete(message);
  if (reply) receive(reply);
  else if (response?.status === 413) refusedAsTooLarge(message);
  else undelivered(message);
}

/** @type {Transport} */
export function overHttp(message) {
  if (!underWay.has(message)) post(message);
}
