// The home page and the lessons come with few styles and scripts. The rest is loaded before another page is painted.
import { root } from "./address.js";
import { element } from "./elements.js";

const html = document.documentElement;
/** @type {Record<string, Promise<boolean> | undefined>} */
const loads = {};

/** One that fails is tried again at the next call. @param {string} name */
function load(name) {
  loads[name] ??= new Promise(resolve => {
    const url = `${root}${name}?v=${html.dataset.assets}`;
    const tag = name.endsWith("js")
      ? element("script", { src: url })
      : element("link", { rel: "stylesheet", href: url });
    tag.dataset.ours = "";
    tag.onload = () => resolve(true);
    tag.onerror = () => {
      tag.remove();
      loads[name] = undefined;
      resolve(false);
    };
    document.head.append(tag);
  });
  return loads[name];
}

/** @param {Reply} reply */
export const lacksMore = reply => "light" in html.dataset && /^<[^>]* data-more[ >]/.test(reply.html);

/** @param {string} [url] the page that needs them, which is loaded anew if they turn out not to fit this script */
export async function loadMore(url) {
  if (!("light" in html.dataset)) return true;
  if ((await Promise.all(["full.css", "more.js"].map(load))).includes(false)) return false;
  if (window.explainerRelease === html.dataset.assets) delete html.dataset.light;
  else if (url) location.assign(new URL(url, root));
  return !("light" in html.dataset);
}
