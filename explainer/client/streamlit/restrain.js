// Streamlit carries the messages; the page, its styles, its title and the history are ours.
import { overlay, site } from "../elements.js";
import { pageTitle } from "../paint.js";

const SET_BY_ITS_DIALOG = ["inert", "aria-hidden"];

function undoItsChanges() {
  for (const sheet of document.querySelectorAll("style[data-emotion], link[rel=stylesheet]")) {
    if (sheet.getAttribute("media") !== "not all") sheet.setAttribute("media", "not all");
  }
  if (document.title !== pageTitle()) document.title = pageTitle();
  for (const part of [site, overlay]) {
    for (const name of SET_BY_ITS_DIALOG) part.removeAttribute(name);
  }
}

/** Call it after our own listener for `popstate` is in place. */
export function restrainStreamlit() {
  history.pushState = history.replaceState = () => {};
  addEventListener("popstate", event => event.stopImmediatePropagation(), true);
  const watcher = new MutationObserver(undoItsChanges);
  watcher.observe(document.head, { childList: true, subtree: true });
  for (const part of [site, overlay]) watcher.observe(part, { attributeFilter: SET_BY_ITS_DIALOG });
  undoItsChanges();
}
