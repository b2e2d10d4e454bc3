// Taps wait in a queue until Python has answered them. A message holds the address and the taps made since, so
// sending it twice, or to another replica, gives the same page.
import { outerAddress } from "../streamlit/private/cloud.js";
import { here, relative, root } from "./address.js";
import { one, serverless, site } from "./elements.js";
import { comeBack, enter, noteWork, returning } from "./history.js";
import { languages } from "./language.js";
import { lacksMore, loadMore } from "./more.js";
import { offline, showOffline } from "./notices.js";
import { paint } from "./paint.js";
import { memory, remember } from "./storage.js";
import { leftWaiting, storeWaiting } from "./waiting.js";

const MAX_OPS = 200;
const PATIENCE = 1200; // ms between tries

let address = "";
let stored = true; // the waiting ops would outlast this tab
let resting = false; // the page on the screen lacks ops that an earlier visit left waiting
/** @type {Tap[]} */
let queue = [];
/** @type {Transport[]} */
let transports = [];
/** @type {{ message: Message, count: number, first: Tap, tries: number, timer?: number, reply?: Reply } | null} */
let flight = null;

/** @param {Transport[]} available the best first */
export function start(available) {
  transports = available;
  address = here();
  takeOver();
  const back = returning && !queue.length ? comeBack() : {};
  const outdated = back.go && (back.go !== here() || (back.lang && back.lang !== document.documentElement.lang));
  if (outdated) queue.push(back);
  else queue.push({ redraws: serverless }); // the page was drawn without what this browser remembers
  save();
  send();
}

/** Ops that a reload or a closed tab cut off go first. Until they show, the page rests, so that none is made twice. */
function takeOver() {
  queue = leftWaiting(address).map(op => ({ op }));
  resting = queue.length > 0;
  if (resting) one("main")?.setAttribute("inert", "");
}

/** @param {Transport} transport one that has become able to answer, and is asked first from now on */
export function prefer(transport) {
  transports = [transport, ...transports.filter(other => other !== transport)];
  clearTimeout(flight?.timer);
  attempt();
}

/** Whether waiting taps may yet change what the page on the screen says. */
export const changing = () =>
  queue.some(tap => !tap.leaves && (tap.op || tap.lang || tap.go || tap.later || tap.redraws));

/** After Back or Forward, the page on the screen is no longer the one at the address. */
export const outgoing = () => queue.some(tap => tap.popped);

/**
 * A tap belongs to the page that it was made on. So it calls off a link that has not been answered yet, and an op
 * on a page that Back has already left is refused.
 * @param {Tap} tap
 * @returns {boolean} whether it was taken
 */
export function enqueue(tap) {
  if (tap.op && (resting || outgoing())) return false;
  if (tap.leaves && queue.some(other => other.leaves === tap.leaves)) return false;
  if (tap.go || !tap.lang) callOffLink();
  queue.push(tap);
  save();
  send();
  return true;
}

function callOffLink() {
  queue = queue.filter(tap => !tap.leaves);
  if (!flight?.first.leaves) return;
  clearTimeout(flight.timer);
  flight = null;
}

/** @param {Tap[]} taps */
const opsOf = taps => taps.flatMap(tap => (tap.op ? [tap.op] : []));

function warn() {
  if (!queue.length) return showOffline();
  showOffline("unanswered", opsOf(queue).length ? (stored ? "tapsKept" : "tapsInTab") : "");
}

function save() {
  stored = storeWaiting(address, opsOf(queue));
  if (offline.textContent) warn();
  site.toggleAttribute("data-busy", queue.length > 0);
}

function send() {
  if (flight || !queue.length) return;
  const [first] = queue;
  if (first.later) {
    const tap = first.later();
    queue.splice(0, 1, ...(tap ? [{ ...tap, leaves: first.leaves }] : []));
    save();
    return send();
  }
  let count = 1;
  while (count < MAX_OPS && queue[count]?.op) count++;
  const url = new URL((first.popped ? comeBack().go : first.go) ?? address, root);
  if (first.lang) url.searchParams.set("lang", first.lang);
  const message = {
    id: Math.random().toString(36).slice(2),
    url: relative(url),
    ops: opsOf(queue.slice(0, count)),
    memory: memory(),
    languages: languages(),
    origin: outerAddress(root),
  };
  flight = { message, count, first, tries: 0 };
  attempt();
}

function attempt() {
  if (!flight) return;
  const { message } = flight;
  const tries = ++flight.tries;
  flight.timer = setTimeout(attempt, PATIENCE);
  if (tries > 3) undelivered(message);
  if (flight.reply) return receive(flight.reply);
  transports.some(transport => transport(message, tries));
}

/** @param {Message} message one that a transport could not deliver */
export function undelivered(message) {
  if (message !== flight?.message) return;
  if (site.dispatchEvent(new Event("unanswered", { cancelable: true }))) warn(); // unless the kept copy steps in
}

/** @param {Reply} reply from any transport; a late or repeated one is ignored */
export function receive(reply) {
  if (!flight || reply.id !== flight.message.id) return;
  if (lacksMore(reply)) {
    flight.reply = reply;
    return void loadMore(reply.url).then(loaded => loaded && receive(reply));
  }
  const { message, count, first, timer } = flight;
  clearTimeout(timer);
  flight = null;
  queue = queue.slice(count);
  showOffline();
  resting &&= opsOf(queue).length > 0;
  remember(reply.remember, message.memory);
  if (message.ops.length) storeWaiting(address, []);
  address = reply.url;
  const left = outgoing();
  if (left) noteWork(reply);
  else enter(reply, first);
  site.toggleAttribute("data-busy", queue.length > 0);
  const outdated = queue.length && !queue[0].later && !first.popped && reply.screen === site.dataset.screen;
  if (!left && !outdated) paint(reply, first);
  if (!queue.length && !message.ops.length) takeOver();
  save();
  send();
}
