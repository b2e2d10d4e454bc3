// Copies the notebook's work to this browser, and hands it to a session that has none.
// A tab reloads into its own work (sessionStorage); a new tab starts from the latest (localStorage).

const KEY = "notebook.1";
const OTHER_TAB = "@other-tab"; // ends the name of a text that another tab wrote, and this one wrote over
const ON_SCREEN = `${KEY}.on-screen`; // what the text fields held when the tab left, which the server may not have heard

/** @typedef {Record<string, string>} Texts */

/** @param {"localStorage" | "sessionStorage"} storage @returns {Texts} */
function read(storage, key = KEY) {
  try {
    return { ...JSON.parse(window[storage].getItem(key) ?? "{}") };
  } catch {
    return {};
  }
}

let known = { ...read("localStorage"), ...read("sessionStorage") };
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
addEventListener("pagehide", () => sessionStorage.setItem(ON_SCREEN, JSON.stringify(onScreen())));
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  fields = undefined; // Back has brought a frozen page, and the tab's work may be newer
  location.reload();
});

/** @typedef {(name: string, value: unknown) => void} Send */

/** @param {{ data: [Texts | null], setTriggerValue: Send, setStateValue: Send }} component */
export default function ({ data: [work], setTriggerValue, setStateValue }) {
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
  try {
    sessionStorage.removeItem(ON_SCREEN);
    sessionStorage.setItem(KEY, JSON.stringify(work));
    localStorage.setItem(KEY, JSON.stringify(latest));
  } catch {
    setStateValue("refused", true);
  }
}
