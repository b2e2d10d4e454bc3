// The address bar and the history. Addresses are relative to the site's root, which may be under any path.
import { tellOuterPage } from "./cloud.js";

const RETRY = 1200; // ms
const CARRIED = ["lang", "tonight"]; // by every link
const { pushState, replaceState } = history; // taken before streamlit/restrain.js disables them
let timer = 0;

export const root = new URL(".", document.baseURI);
document.querySelector("base")?.setAttribute("href", root.href); // the address is about to change under it

/** @param {URL | Location} url */
export const relative = url => url.pathname.slice(root.pathname.length) + url.search;

export const here = () => relative(location);

/** A file host shows `learn?…` as `learn/?…`, and an invitation under a path of its own. This undoes both. */
export function tidyAddress() {
  const path = location.pathname.slice(root.pathname.length).replace(/\/?(index\.html)?$/, "");
  const url = new URL(document.documentElement.dataset.address ?? `./${path}${location.search}`, root);
  if (document.documentElement.dataset.address)
    for (const [name, value] of new URLSearchParams(location.search)) url.searchParams.set(name, value);
  replaceState.call(history, history.state, "", url);
}

/**
 * An old link, updated with the parameters that every link carries.
 * @param {string} href
 * @param {string} search the address's query when the link was drawn
 */
export function carriedOver(href, search) {
  const [url, then, now] = [new URL(href, root), new URLSearchParams(search), new URLSearchParams(location.search)];
  for (const name of CARRIED) {
    const value = now.get(name);
    if (value && value !== then.get(name)) url.searchParams.set(name, value);
  }
  return relative(url);
}

/** @param {string} url @param {Entry} entry @param {boolean} [push] */
export function showAddress(url, entry, push) {
  clearTimeout(timer);
  const target = new URL(url, root);
  if (target.href === location.href && JSON.stringify(entry) === JSON.stringify(history.state)) return;
  try {
    (push ? pushState : replaceState).call(history, entry, "", target);
  } catch {
    timer = setTimeout(showAddress, RETRY, url, entry, push); // Safari limits how often the address may change
  }
  tellOuterPage(target);
}
