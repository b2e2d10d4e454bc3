// What the attributes in a page's HTML do. docs/architecture.md lists them.
import { here } from "./address.js";
import { site, targetOf } from "./elements.js";
import { inKakaoTalk, openOutside } from "./kakao.js";
import { enqueue } from "./queue.js";
import { copy, download, share } from "./sharing.js";

/** @param {MouseEvent} event */
function onClick(event) {
  /** @type {HTMLElement | null} */
  const target = targetOf(event).closest("a, [data-do], [data-share], [data-copy], [data-download]");
  if (!target || !site.contains(target) || target.ariaDisabled === "true") return;
  const data = target.dataset;
  if (data.do !== undefined) return enqueue({ op: data.do.split(" ") });
  if (data.share) return share(data);
  if (data.copy) return copy(data.copy);
  if (data.download) return download(data);
  const href = target.getAttribute("href") ?? target.getAttribute("xlink:href");
  if (href && inKakaoTalk && target.hasAttribute("target")) {
    event.preventDefault();
    return openOutside(href);
  }
  if (href === null || href.includes("://") || target.hasAttribute("target") || target.hasAttribute("download")) return;
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  enqueue(data.lang ? { lang: data.lang } : { go: href, push: data.replace === undefined });
}

/** @param {Event} event */
function onEdit(event) {
  const { dataset, value } = /** @type {HTMLInputElement} */ (event.target);
  if (dataset.edit) enqueue({ op: [...dataset.edit.split(" "), value] });
}

/** @param {Event} event */
function onSubmit(event) {
  event.preventDefault();
  // Edits are already sent; Enter only puts the phone's keyboard away.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

/** @param {Event} event */
function onFile(event) {
  const input = /** @type {HTMLInputElement} */ (event.target);
  const { open, max, tooBig = "" } = input.dataset;
  const file = input.files?.[0];
  if (!open || !file) return;
  if (file.size > Number(max)) {
    enqueue({ op: tooBig.split(" ") });
  } else {
    const reader = new FileReader();
    reader.onload = () => enqueue({ op: [...open.split(" "), String(reader.result).split(",")[1] ?? ""] });
    reader.readAsDataURL(file);
  }
  input.value = "";
}

export function listenForTaps() {
  addEventListener("click", onClick, true); // on the way down, before anything else can swallow it
  addEventListener("popstate", () => enqueue({ go: here(), popped: true }), true);
  site.addEventListener("input", onEdit);
  site.addEventListener("submit", onSubmit);
  site.addEventListener("change", onFile);
}
