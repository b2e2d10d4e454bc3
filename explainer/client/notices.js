// Short messages above the page. Their words come with the page, in its language.
import { element, one, overlay } from "./elements.js";

const speaker = element("div", { className: "sr-only", role: "status" });
const toast = element("div", { id: "toast", role: "status" });
export const offline = element("div", { id: "offline", role: "status" });
const unsaved = element("div", { id: "unsaved", role: "alert" });
overlay.append(speaker, toast, unsaved, offline);
let unsavedPage = "";
let toastTimer = 0;

/** @param {string} name */
export const word = name => one(":scope > *")?.dataset[name] ?? "";

/** @param {string} text for screen readers alone */
export function announce(text) {
  speaker.textContent = text;
}

/** @param {string} text */
export function say(text) {
  toast.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => toast.replaceChildren(), 2000 + 60 * text.length);
}

/** @param {string[]} words the names of the banner's sentences; none hides it */
export function showOffline(...words) {
  const text = words.map(word).join(" ").trim();
  if (offline.textContent !== text) offline.textContent = text;
}

/**
 * A page says that the browser has refused to store something of its own, until storing works again.
 * @param {boolean} [stored] none if this answer had nothing to store
 */
export function showStoring(stored) {
  if (stored !== undefined) unsavedPage = stored ? "" : word("page");
  const text = unsavedPage === word("page") ? word("unsaved") : "";
  if (unsaved.textContent !== text) unsaved.textContent = text;
}
