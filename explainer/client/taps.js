// What the attributes in a page's HTML do. docs/developer/browser.md lists them.
import { carriedOver } from "./address.js";
import { controlAround, hrefOf, tracked } from "./controls.js";
import { site, targetOf } from "./elements.js";
import { comeBack, latestAddress } from "./history.js";
import { inKakaoTalk, openOutside } from "./kakao.js";
import { chooseLanguage, tabLanguage } from "./language.js";
import { skipMotion } from "./motion/table.js";
import { changing, enqueue, outgoing } from "./queue.js";
import { copy, download, share } from "./sharing.js";
import { noteTap } from "./shield.js";

const awaited = new WeakSet(); // controls whose turn has not come yet

/** @param {HTMLElement} control one that sends something out of the page */
function handOver(control) {
  const data = control.dataset;
  if (data.share) share(data);
  else if (data.copy) copy(data.copy);
  else if (data.download) download(data);
  else if (inKakaoTalk) openOutside(hrefOf(control) ?? "");
  else open(hrefOf(control) ?? "", control.getAttribute("target") ?? "_self");
}

/** @param {HTMLElement} link @returns {Tap} */
function following(link) {
  const { resume, replace } = link.dataset;
  const latest = latestAddress(resume);
  return { go: latest ?? hrefOf(link) ?? "", push: replace === undefined, lang: latest && tabLanguage() };
}

/**
 * Earlier taps may change where a link leads, so it is read again once they have been answered.
 * @param {HTMLElement} link
 */
function follow(link) {
  const [asSeen, again, from] = [following(link), tracked(link), location.search];
  const isChoice = "choice" in link.dataset;
  const leaves = isChoice ? undefined : asSeen.go;
  if (isChoice && outgoing()) return;
  if (!changing()) return void enqueue({ ...asSeen, leaves });
  const later = () => {
    const found = again();
    if (found) return following(found);
    return isChoice ? undefined : { ...asSeen, go: carriedOver(asSeen.go ?? "", from) };
  };
  enqueue({ later, leaves });
}

/** What is copied, shared or saved includes the taps made before. @param {HTMLElement} control */
function handOverInTurn(control) {
  if (!changing() || outgoing()) return handOver(control);
  if (awaited.has(control)) return;
  awaited.add(control);
  const again = tracked(control);
  const later = () => {
    awaited.delete(control);
    const found = again();
    if (found) handOver(found);
    return undefined;
  };
  enqueue({ later });
}

/** @param {MouseEvent} event */
function onClick(event) {
  const control = controlAround(targetOf(event));
  if (skipMotion(event)) return event.preventDefault();
  if (!control || control.ariaDisabled === "true") return;
  noteTap(event, control);
  const data = control.dataset;
  if (data.do !== undefined) return enqueue({ op: data.do.split(" ") });
  if (data.share || data.copy || data.download) return handOverInTurn(control);
  const href = hrefOf(control);
  const opensApart = control.hasAttribute("target");
  if (href === null || (href.includes("://") && !opensApart) || control.hasAttribute("download")) return;
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  if (opensApart && !changing() && !inKakaoTalk) return;
  event.preventDefault();
  if (opensApart) return handOverInTurn(control);
  if (!data.lang) return follow(control);
  chooseLanguage(data.lang);
  enqueue({ lang: data.lang });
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
  addEventListener("popstate", () => enqueue(comeBack()), true);
  addEventListener("pageshow", event => event.persisted && enqueue(comeBack()));
  site.addEventListener("input", onEdit);
  site.addEventListener("submit", onSubmit);
  site.addEventListener("change", onFile);
}
