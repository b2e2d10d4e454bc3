// Temporary changes to a page that is already in its final state. Undoing them all is always safe.
import { site } from "../elements.js";

export const COUNTING = 600; // ms
export const SLIDE = 250; // ms

/** @type {(() => void)[]} */
let undoings = [];
/** @type {Map<Element, Animation>} */
const unseen = new Map();

export function stopMotion() {
  for (const undo of undoings) undo();
  undoings = [];
  unseen.clear();
  site.removeAttribute("data-moving");
}

/** @param {() => void} act @param {number} delay */
export function after(act, delay) {
  const timer = setTimeout(act, delay);
  undoings.push(() => clearTimeout(timer));
}

/** @param {Element} node @param {Keyframe[]} frames @param {KeyframeAnimationOptions} timing */
export function animate(node, frames, timing) {
  const animation = node.animate(frames, timing);
  undoings.push(() => animation.cancel());
  return animation;
}

/** @param {Element} table @param {Element} node */
export function lay(table, node) {
  table.append(node);
  undoings.push(() => node.remove());
}

/** @param {Element} node @param {number} duration */
export function hide(node, duration) {
  unseen.set(node, animate(node, [{ opacity: 0 }, { opacity: 0 }], { duration }));
}

/** @param {Element} part */
export const isUnseen = part =>
  [...unseen].some(([node, hiding]) => hiding.playState !== "finished" && node.contains(part));

/** @param {Element} node @param {number} x @param {number} y where it starts, from where it lies */
export function slide(node, x, y) {
  animate(node, [{ transform: `translate(${x}px, ${y}px)` }, { transform: "none" }], {
    duration: SLIDE,
    easing: "ease",
  });
}

/** From its `data-was` to the number that it shows. @param {HTMLElement} count @param {number} delay */
export function countUp(count, delay) {
  const digits = /** @type {Text} */ (count.firstChild);
  const [text, was] = [digits.data, Number(count.dataset.was)];
  const change = Number(text) - was;
  /** @param {string | number} value */
  const show = value => Object.assign(digits, { data: value });
  show(was);
  for (let step = 1; step <= Math.abs(change); step++) {
    after(() => show(was + Math.sign(change) * step), delay + (COUNTING * (step - 1)) / Math.abs(change));
  }
  undoings.push(() => show(text));
  if (count.lastElementChild) hide(count.lastElementChild, delay);
}
