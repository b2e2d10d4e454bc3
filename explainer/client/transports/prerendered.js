// Answers links from the pages that offline/prerender.py drew for an export, until Python has arrived. Any other
// address gets a page that says what it is waiting for.
import { root } from "../address.js";
import { element } from "../elements.js";
import { bestLanguage } from "../language.js";
import { isAwaited, receive, undelivered } from "../queue.js";
import { addToTrail } from "../trail.js";

const PICTURE = /src=\\"(art\/[^"\\]+)/g;

/** @type {PackIndex | null} */
export const index = JSON.parse(document.getElementById("prerendered")?.textContent ?? "null");

/** @type {Map<string, Promise<Pack>>} */
const packs = new Map();
/** @type {Map<string, HTMLImageElement>} */
const pictures = new Map(); // held, so that the browser keeps them in memory
const prefetched = new Set();
const underWay = new WeakSet();
let waitedFor = ""; // the address whose waiting page is on the screen
let offered = false; // a waiting page has offered the basic games

let release = () => {};
/** Resolves once Python's download would no longer hold up these pages, or is needed at once. */
export const headStart = new Promise(resolve => {
  release = () => resolve(undefined);
  if (!index) release();
});

/** Without what makes no difference to the page. @param {string} url */
function parsed(url) {
  const { pathname, searchParams: params } = new URL(url, root);
  const [anchor, ignored] = [params.get(index?.anchor ?? ""), new RegExp(`^(${index?.anchor}|${index?.ignored})$`)];
  for (const [name, value] of [...params]) if (!value || ignored.test(name)) params.delete(name);
  return { path: pathname.slice(root.pathname.length), params, anchor };
}

/** @param {{ path: string, params: URLSearchParams }} address */
function keyOf({ path, params }) {
  params.sort();
  return `${path}?${params}`;
}

/** As `_pack_name` in prerender.py. @param {{ path: string, params: URLSearchParams }} address */
const packName = ({ path, params }) =>
  [...["lang", "tonight", "game", "lesson"].map(name => params.get(name) ?? ""), path].join("_");

/** @param {string} lang @param {string | null} tonight */
const waitingPack = (lang, tonight) =>
  packName({ path: "waiting", params: new URLSearchParams({ lang, tonight: tonight ?? "" }) });

/** @param {string} name @returns {Promise<Pack>} */
async function fetchPack(name) {
  const response = await fetch(new URL(`prerendered/${name}.bin?v=${index?.version}`, root));
  const text = await new Response(response.body?.pipeThrough(new DecompressionStream("gzip"))).text();
  const replies = Object.entries(JSON.parse(text)).map(([url, reply]) => [keyOf(parsed(url)), reply]);
  return { replies: Object.fromEntries(replies), pictures: Array.from(text.matchAll(PICTURE), found => found[1]) };
}

/** One that failed is fetched again the next time. @param {string} name */
function pack(name) {
  const fetching = packs.get(name) ?? fetchPack(name);
  packs.set(name, fetching);
  fetching.catch(() => packs.delete(name));
  return fetching;
}

/** @param {string} source */
function loadPicture(source) {
  if (!pictures.has(source)) pictures.set(source, element("img", { src: source }));
  return pictures.get(source)?.decode();
}

/** The rest of this game at this table, with its pictures, so that later steps need no network. @param {Reply} reply */
async function prefetch(reply) {
  const address = parsed(reply.url);
  const [lang, tonight, game] = packName(address).split("_");
  const start = `${lang}_${tonight}_${game}_`;
  if (prefetched.has(start)) return;
  prefetched.add(start);
  const names = [packName(address), ...(index?.packs ?? []).filter(name => name.startsWith(start))];
  for (const name of [...names, waitingPack(lang, tonight)])
    await Promise.allSettled((await pack(name)).pictures.map(loadPicture));
  release();
}

/** Marks the element that the address points at, as Python does. @param {Reply} reply @param {string} id */
function anchored(reply, id) {
  const page = element("template", { innerHTML: reply.html });
  const target = page.content.getElementById(id);
  if (!target) return undefined;
  target.classList.add("landed");
  Object.assign(target.dataset, { focus: id, block: "start" });
  target.closest("details")?.setAttribute("open", "");
  return { ...reply, html: page.innerHTML, url: `${reply.url}&${new URLSearchParams({ [index?.anchor ?? ""]: id })}` };
}

/** @param {Message} message @returns {Promise<Reply>} */
async function replyTo({ url, memory }) {
  const address = parsed(url);
  const { path, params, anchor } = address;
  const lang = bestLanguage(params.get("lang"));
  if (!params.has("lang")) params.set("lang", lang);
  // Python would fill in the table that this browser has stored, and these pages were drawn without it.
  const lacksTable = path && !params.has("tonight") && (index?.storedTonight ?? "") in memory && !offered;
  if (!lacksTable && index?.packs.includes(packName(address))) {
    const drawn = (await pack(packName(address))).replies[keyOf(address)];
    const reply = drawn && anchor ? anchored(drawn, anchor) : drawn;
    if (reply) return reply;
  }
  const own = waitingPack(lang, params.get("tonight"));
  const { replies } = await pack(index?.packs.includes(own) ? own : waitingPack(lang, null));
  return { ...(replies[`${path}?`] ?? replies["?"]), url, waiting: true };
}

/** @param {Message} message */
async function answer(message) {
  const reply = { ...(await replyTo(message)), id: message.id };
  if (!isAwaited(message)) return;
  if (waitedFor && waitedFor !== message.url) addToTrail(waitedFor); // it may hold tonight's table, or a box
  waitedFor = reply.waiting ? message.url : "";
  if (!reply.waiting) addToTrail(message.url);
  receive(reply);
  offered ||= Boolean(reply.waiting);
  if (reply.waiting) release();
  else prefetch(reply).catch(release);
}

/** @param {Message} message */
export function overPrerendered(message) {
  if (underWay.has(message)) return;
  underWay.add(message);
  const answered = message.ops.length ? Promise.reject(new Error("Only Python answers an op")) : answer(message);
  answered.catch(() => {
    underWay.delete(message);
    undelivered(message);
    release();
  });
}
