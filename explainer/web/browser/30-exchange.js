// Taps wait in a queue until Python has answered them. A message holds the address and the taps made since, so
// sending it twice, or to another replica, gives the same page.
const root = new URL(".", location.href);
const hasRoutes = "streamlit" in site.dataset;
const { pushState, replaceState } = history;
const MAX_OPS = 200;
const PATIENCE = 1200; // ms to wait for Streamlit before asking over HTTP, and between tries
const HTTP_PATIENCE = 6000;

const here = () => location.pathname.slice(root.pathname.length) + location.search;
let address = here();
let queue = []; // { op } | { go, push } | { lang } | {} to ask for the page as it is
let flight = null;
let socket = null; // sends through the Streamlit component
let socketWorks = false; // until it does, each message also goes over plain HTTP

function enqueue(item) {
  queue.push(item);
  save();
  send();
}

function save() {
  keep("sessionStorage", "explainer.queue", { address, queue: queue.filter(item => item.op?.join().length < 999) });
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
    url: url.pathname.slice(root.pathname.length) + url.search,
    ops: queue.slice(0, count).flatMap(item => (item.op ? [item.op] : [])),
    memory: memory(),
    languages: navigator.languages.join(),
    origin: root.href.replace("/~/+/", "/"), // Streamlit Community Cloud frames the app at that path
  };
  flight = { message, count, push: first.push, tries: 0 };
  attempt(flight);
}

function attempt(mine) {
  if (flight !== mine) return;
  mine.tries++;
  mine.timer = setTimeout(attempt, PATIENCE, mine);
  if (mine.tries > 1) socketWorks = false;
  if (mine.tries > 3) offline.textContent = word("offline");
  socket?.({ ...mine.message, tries: mine.tries }); // Streamlit sends only what has changed
  if (hasRoutes && !socketWorks && !mine.fetching) overHttp(mine);
}

async function overHttp(mine) {
  const body = JSON.stringify(mine.message);
  const signal = AbortSignal.timeout?.(HTTP_PATIENCE + body.length / 20);
  mine.fetching = true;
  const reply = await fetch(new URL("exchange", root), { method: "POST", body, signal })
    .then(response => response.json())
    .catch(() => null);
  mine.fetching = false;
  if (reply) receive(reply);
  else if (flight === mine) offline.textContent = word("offline");
}

function receive(reply) {
  if (reply.id !== flight?.message.id) return;
  const { count, push, timer } = flight;
  clearTimeout(timer);
  flight = null;
  queue = queue.slice(count);
  offline.textContent = "";
  remember(reply.remember);
  if (!queue.some(item => item.popped)) setAddress(reply.url, push);
  save();
  if (!queue.length || reply.screen !== site.dataset.screen) paint(reply); // else it is out of date already
  send();
}

let addressTimer;

function setAddress(url, push) {
  address = url;
  clearTimeout(addressTimer);
  const target = new URL(url, root);
  if (target.href === location.href) return;
  try {
    (push ? pushState : replaceState).call(history, null, "", target);
  } catch {
    addressTimer = setTimeout(setAddress, PATIENCE, url, push); // Safari limits how often the address may change
  }
  if (parent !== window) {
    parent.postMessage({ stCommVersion: 1, type: "SET_QUERY_PARAM", queryParams: target.search }, location.origin);
  }
}

addEventListener(
  "popstate",
  event => {
    event.stopImmediatePropagation();
    enqueue({ go: here(), popped: true });
  },
  true,
);

function start() {
  const left = recall("sessionStorage", "explainer.queue"); // taps that a reload cut off
  const mine = typeof left.address === "string" && left.address.replace("./", "") === here();
  queue = mine && Array.isArray(left.queue) ? left.queue.filter(item => Array.isArray(item?.op)) : [];
  enqueue({}); // the page was drawn without what this browser remembers
}
