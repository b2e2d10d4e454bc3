// Taps wait in a queue until Python has answered them. A message holds the address and the taps made since, so
// sending it twice, or to another replica, gives the same page.
import { here, relative, root } from "./address.js";
import { one, serverless, site } from "./elements.js";
import { comeBack, enter, noteWork, returning } from "./history.js";
import { isForTab, remember } from "./memory.js";
import { isSendable, MAX_OPS, messageTo } from "./message.js";
import { offline, say, showOffline, showStoring, word } from "./notices.js";
import { paint } from "./paint.js";
import { adopt, backAt, clearWaiting, leftUnsent, markSent, storeWaiting } from "./waiting.js";

const PATIENCE = 1200; // ms between tries

let address = "";
let stored = true; // the waiting taps would outlast this tab
let provisional = false; // the transport knows neither ops nor the memory
let standIn = false; // the page on the screen only says that the real one is on its way
let mostOps = MAX_OPS; // in the next message; fewer after one that was refused as too large
/** @type {Tap[]} */
let queue = [];
/** @type {Transport | undefined} */
let transport;
/** @type {Flight | null} */
let flight = null;

/** @param {Transport} [first] none, where taps wait for the worker */
export function start(first, isProvisional = false) {
  [transport, provisional] = [first, isProvisional];
  address = here();
  takeOver();
  const back = returning && !queue.length ? comeBack() : {};
  const outdated = back.go && (back.go !== here() || (back.lang && back.lang !== document.documentElement.lang));
  if (outdated) queue.push(back);
  else queue.push({ redraws: serverless }); // the page was drawn without what this browser remembers
  save();
  send();
}

/** Ops that a reload or a closed tab cut off go first. Until they show, the page is disabled, so that none is made twice. */
function takeOver() {
  const left = adopt(address);
  if (!left) return;
  queue = [{ go: left.from }, ...left.ops.map(op => ({ op }))].map(tap => ({ ...tap, adopted: true }));
  one("main")?.setAttribute("inert", "");
}

/** @param {Transport} other one that has become able to answer, and is asked from now on */
export function switchTo(other) {
  transport = other;
  clearTimeout(flight?.timer);
  if (!provisional) return attempt();
  provisional = false;
  land(); // its message has the memory from before the trail was replayed
  if (!queue.length) queue.push({ redraws: true });
  save();
  send();
}

/** @param {Message} message */
export const isAwaited = message => message === flight?.message;

const showBusy = () => site.toggleAttribute("data-busy", standIn || queue.length > 0);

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
  if (tap.op && (queue.some(other => other.adopted) || outgoing())) return false;
  if (tap.op && !isSendable(tap.op)) {
    say(word("tooLarge"));
    return false;
  }
  if (tap.leaves && queue.some(other => other.leaves === tap.leaves)) return false;
  if (tap.go || !tap.lang) callOffLink();
  queue.push(tap);
  save();
  send();
  return true;
}

function callOffLink() {
  queue = queue.filter(tap => !tap.leaves);
  if (flight?.first.leaves) land();
}

function land() {
  clearTimeout(flight?.timer);
  flight = null;
}

/** @param {Tap[]} taps */
const opsOf = taps => taps.flatMap(tap => (tap.op ? [tap.op] : []));

function warn() {
  if (!queue.length) return showOffline();
  showOffline("unanswered", opsOf(queue).length ? (stored ? "tapsKept" : "tapsInTab") : "");
}

function save() {
  const isChoice = (/** @type {Tap} */ tap) => (tap.go || tap.later) && !tap.leaves && !tap.popped;
  stored = storeWaiting(address, opsOf(queue), queue[0]?.go) && !queue.slice(1).some(isChoice);
  if (offline.textContent) warn();
  showBusy();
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
  // These go first, unseen, so that every page starts from what they make of the memory.
  const left = provisional ? undefined : leftUnsent();
  if (left) {
    flight = { message: messageTo(left.from, left.ops.slice(0, mostOps)), first: {}, tries: 0, left };
  } else {
    const url = new URL((first.popped ? comeBack().go : first.go) ?? address, root);
    if (first.lang) url.searchParams.set("lang", first.lang);
    const end = queue.findIndex((tap, n) => n > 0 && !tap.op);
    const ops = opsOf(end < 0 ? queue : queue.slice(0, end)).slice(0, mostOps);
    flight = { message: messageTo(relative(url), ops), first, tries: 0 };
  }
  attempt();
}

function attempt() {
  if (!flight) return;
  const { message } = flight;
  const tries = ++flight.tries;
  flight.timer = setTimeout(attempt, PATIENCE);
  if (tries > 3) undelivered(message);
  transport?.(message, tries);
}

/** @param {Message} message one that a transport could not deliver */
export function undelivered(message) {
  if (!isAwaited(message)) return;
  if (site.dispatchEvent(new Event("unanswered", { cancelable: true }))) warn(); // unless the offline copy steps in
}

/**
 * A proxy may take less than our server does. The ops are sent in halves, until the one that is too large is alone.
 * @param {Message} message
 */
export function refusedAsTooLarge(message) {
  if (message !== flight?.message) return;
  const { first, left } = flight;
  const count = message.ops.length;
  land();
  mostOps = count > 1 ? Math.ceil(count / 2) : MAX_OPS;
  if (count > 1) return send();
  say(word("tooLarge"));
  if (left) markSent(left, 1, left.from);
  else if (count)
    queue.splice(first.op ? 0 : 1, 1, {}); // the page is drawn again, without it
  else queue.shift();
  if (!left) clearWaiting();
  showOffline();
  save();
  send();
}

/** @param {Reply} reply from any transport; a late or repeated one is ignored */
export function receive(reply) {
  if (!flight || reply.id !== flight.message.id) return;
  const { message, first, left } = flight;
  land();
  mostOps = MAX_OPS;
  showOffline();
  if (!left) show(reply, message, first);
  else if (markSent(left, message.ops.length, reply.url))
    remember(Object.fromEntries(Object.entries(reply.remember).filter(([name]) => !isForTab(name))), message.memory);
  save();
  send();
}

/** @param {Reply} reply @param {Message} message @param {Tap} first the first tap that it answers */
function show(reply, message, first) {
  queue = queue.slice(message.ops.length + (first.op ? 0 : 1));
  clearWaiting();
  const remembered = remember(reply.remember, message.memory);
  address = reply.url;
  const gone = outgoing();
  if (gone) noteWork(reply);
  else enter(reply, first);
  standIn = Boolean(reply.waiting);
  showBusy();
  const outdated = queue.length && !queue[0].later && !first.popped && reply.screen === site.dataset.screen;
  if (!gone && !outdated) paint(reply, first);
  showStoring(remembered);
  if (message.ops.length) backAt(address);
  else if (!queue.length) takeOver();
}
