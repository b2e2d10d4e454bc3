// Taps wait in a queue until Python has answered them. A message holds the address and the taps made since, so
// sending it twice, or to another replica, gives the same page.
import { outerAddress } from "../streamlit/private/cloud.js";
import { here, relative, root, showAddress } from "./address.js";
import { site } from "./elements.js";
import { showOffline } from "./notices.js";
import { paint } from "./paint.js";
import { keep, memory, recall, remember } from "./storage.js";

const MAX_OPS = 200;
const PATIENCE = 1200; // ms between tries

let address = here();
/** @type {Tap[]} */
let queue = [];
/** @type {Transport[]} */
let transports = [];
/** @type {{ message: Message, count: number, push?: boolean, tries: number, timer?: number } | null} */
let flight = null;

/** @param {Transport[]} available the best first */
export function start(available) {
  transports = available;
  const left = recall("sessionStorage", "explainer.queue"); // taps that a reload cut off
  const mine = typeof left.address === "string" && left.address.replace("./", "") === here();
  queue = mine && Array.isArray(left.queue) ? left.queue.filter(tap => Array.isArray(tap?.op)) : [];
  enqueue({}); // the page was drawn without what this browser remembers
}

/** @param {Tap} tap */
export function enqueue(tap) {
  queue.push(tap);
  save();
  send();
}

function save() {
  const short = queue.filter(tap => tap.op && tap.op.join().length < 999);
  keep("sessionStorage", "explainer.queue", { address, queue: short });
  site.toggleAttribute("data-busy", queue.length > 0);
}

function send() {
  if (flight || !queue.length) return;
  const [first] = queue;
  let count = 1;
  while (count < MAX_OPS && queue[count]?.op) count++;
  const url = new URL(first.go ?? address, root);
  if (first.lang) url.searchParams.set("lang", first.lang);
  const message = {
    id: Math.random().toString(36).slice(2),
    url: relative(url),
    ops: queue.slice(0, count).flatMap(tap => (tap.op ? [tap.op] : [])),
    memory: memory(),
    languages: navigator.languages.join(),
    origin: outerAddress(root),
  };
  flight = { message, count, push: first.push, tries: 0 };
  attempt();
}

function attempt() {
  if (!flight) return;
  const { message } = flight;
  const tries = ++flight.tries;
  flight.timer = setTimeout(attempt, PATIENCE);
  if (tries > 3) showOffline(true);
  transports.some(transport => transport(message, tries));
}

/** @param {Message} message one that a transport could not deliver */
export function undelivered(message) {
  if (message === flight?.message) showOffline(true);
}

/** @param {Reply} reply from any transport; a late or repeated one is ignored */
export function receive(reply) {
  if (!flight || reply.id !== flight.message.id) return;
  const { count, push, timer } = flight;
  clearTimeout(timer);
  flight = null;
  queue = queue.slice(count);
  showOffline(false);
  remember(reply.remember);
  if (!queue.some(tap => tap.popped)) {
    address = reply.url;
    showAddress(address, push);
  }
  save();
  if (!queue.length || reply.screen !== site.dataset.screen) paint(reply); // else it is out of date already
  send();
}
