// The things on a page that can be tapped, and how to find one again once the page has been redrawn.
import { all, site } from "./elements.js";

const CONTROLS = "a, [data-do], [data-share], [data-copy], [data-download]";
const EXPORTS = ["share", "copy", "download"];

/** @param {Element | null} part @returns {HTMLElement | null} */
export const controlAround = part => (site.contains(part) && part?.closest(CONTROLS)) || null;

/** @param {HTMLElement} control */
export const hrefOf = control => control.getAttribute("href") ?? control.getAttribute("xlink:href");

/** @param {HTMLElement} control */
const nameOf = control =>
  control.dataset.choice ??
  EXPORTS.find(kind => kind in control.dataset) ??
  `${control.getAttribute("aria-label")} ${control.textContent}`;

/** What a tap on it asks for. A + or − key stays the same key as its op changes. @param {HTMLElement} control */
export const purposeOf = control =>
  control.dataset.step ?? control.dataset.do ?? control.dataset.choice ?? hrefOf(control) ?? nameOf(control);

/**
 * @param {HTMLElement} control
 * @returns {() => HTMLElement | undefined} finds it as it is by then, if the screen is still the same
 */
export function tracked(control) {
  const [name, screen] = [nameOf(control), site.dataset.screen];
  const namesakes = () => all(CONTROLS).filter(other => nameOf(other) === name);
  const place = namesakes().indexOf(control);
  return () => (site.dataset.screen === screen ? namesakes()[place] : undefined);
}
