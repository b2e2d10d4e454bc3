// Copies the notebook's work to this browser, and hands it to a session that has none.
// A tab reloads into its own work (sessionStorage); a new tab starts from the latest (localStorage).
import { fitted, recall, store } from "../client/storage.js";

const KEY = "notebook.1";
const OTHER_TAB = "@other-tab"; // ends the name of a text that another tab wrote, and this one wrote over
const ON_SCREEN = `${KEY}.on-screen`; // what the text fields held when the tab left, which the server may not have heard
/** @type {Room} Several of the largest lessons, and still within Streamlit's limit for a message. */
const ROOM = { characters: 900_000, parts: Infinity };

/** @typedef {Record<string, string>} Texts */

/** @param {StorageArea} area @returns {Texts} */
function read(area, key = KEY) {
  const entries = Object.entries(recall(area, key, ROOM));
  return /** @type {Texts} */ (Object.fromEntries(entries.filter(([, text]) => typeof text === "string")));
}

let known = /** @type {Texts} */ (fitted({ ...read("localStorage"), ...read("sessionStorage") }, ROOM));
/** @type {Element[] | undefined} Held here, since a new session takes them off the page before it asks. */
let fields;

function findFields() {
  fields = [...document.querySelectorAll("[class*=st-key-typed-]")];
}

/** @returns {Texts} */
function onScreen() {
  if (!fields) return read("sessionStorage", ON_SCREEN);
  const text = (/** @type {Element} */ field) =>
    (field.querySelector("textarea") ?? field.querySelector("input"))?.value;
  return Object.fromEntries(fields.map(field => [field.className.match(/st-key-(\S+)/)?.[1], text(field)]));
}

addEventListener("input", findFields);
addEventListener("pagehide", () => store("sessionStorage", ON_SCREEN, onScreen(), ROOM));
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  fields = undefined; // Back has brought a frozen page, and the tab's work may be newer
  location.reload();
});

/** @typedef {(name: string, value: unknown) => void} Send */

/** @param {{ data: [Texts | null], setTriggerValue: Send, setStateValue: Send }} component */
export function exchange({ data: [work], setTriggerValue, setStateValue }) {
  if (!work) return setTriggerValue("stored", [known, onScreen()]);
  findFields();
  const latest = read("localStorage");
  for (const [name, text] of Object.entries(work).filter(([name, text]) => known[name] !== text)) {
    const theirs = latest[name];
    if (theirs && theirs !== known[name] && theirs !== text && !name.endsWith(OTHER_TAB))
      latest[name + OTHER_TAB] = theirs;
    latest[name] = text;
  }
  known = work;
  store("sessionStorage", ON_SCREEN, {});
  const stored = [store("sessionStorage", KEY, work, ROOM), store("localStorage", KEY, latest, ROOM)];
  if (stored.includes(false)) setStateValue("refused", true);
}
