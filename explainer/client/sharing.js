// What leaves the page: the clipboard, the share sheet and downloads.
import { root } from "./address.js";
import { element, overlay } from "./elements.js";
import { inKakaoTalk, openOutside } from "./kakao.js";
import { say, word } from "./notices.js";

/** @param {string} text */
async function toClipboard(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Over plain HTTP there is no clipboard API.
    const from = /** @type {HTMLElement | null} */ (document.activeElement);
    const field = overlay.appendChild(element("textarea", { value: text, readOnly: true, className: "sr-only" }));
    field.select();
    const done = document.execCommand("copy");
    field.remove();
    from?.focus({ preventScroll: true });
    return done;
  }
}

/** @param {string} text */
export async function copy(text) {
  const local = text.includes("://") ? word("local") : "";
  if (await toClipboard(text)) say(`${word("copied")} ${local}`);
  else prompt(word("copyFailed"), text);
}

/** @param {DOMStringMap} data */
export async function share({ share: link = "", title, text }) {
  const url = link.includes("://") ? link : new URL(link, root).href; // an export may not know its own address
  if (navigator.share && !word("local")) {
    try {
      return await navigator.share({ url, title, text });
    } catch (error) {
      if (/** @type {Error} */ (error).name === "AbortError") return;
    }
  }
  copy(text ? `${text}\n${url}` : url);
}

/** @param {Blob} blob @param {string} name */
export function saveFile(blob, name) {
  if (inKakaoTalk) return openOutside(location.href); // the address holds all that the file is made from
  const link = element("a", { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {DOMStringMap} data */
export function download({ download: name = "", content = "", type, bom }) {
  saveFile(new Blob([bom === undefined ? "" : "\ufeff", content], { type }), name);
}
