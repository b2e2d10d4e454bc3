// Where a table's pieces and places lie, and clones of them.
import { element } from "../elements.js";

export const NAMED = "[data-target], [data-place]";

/** @param {Element} part @param {string} selector */
export const inside = (part, selector) => /** @type {HTMLElement[]} */ ([...part.querySelectorAll(selector)]);

/** From the middle of the table's top edge, whatever its zoom. @param {HTMLElement} table @returns {Spot[]} */
export function spotsOf(table) {
  const frame = table.getBoundingClientRect();
  const scale = frame.width / table.offsetWidth;
  return inside(table, NAMED).map(node => {
    const { x, y, width, height } = node.getBoundingClientRect();
    const name = node.dataset.target ?? node.dataset.place ?? "";
    return { node, name, x: (x - frame.x + (width - frame.width) / 2) / scale, y: (y - frame.y + height / 2) / scale };
  });
}

/** @param {Spot[]} spots @param {string} names */
const named = (spots, names) => names.split(" ").flatMap(name => spots.filter(spot => spot.name === name));

/** @param {Spot[]} spots @param {string} names @returns {Spot | undefined} */
export const first = (spots, names) => named(spots, names)[0];

/**
 * The piece itself if it lies in one of these places, or else the first of them.
 * @param {Spot[]} spots @param {string} names @param {string} piece @returns {Spot | undefined}
 */
export function within(spots, names, piece) {
  const places = named(spots, names);
  return spots.find(spot => spot.name === piece && places.some(place => place.node.contains(spot.node))) ?? places[0];
}

/** It looks like the piece or the table, and takes a tap without being a control. @param {Element} original */
export function clone(original) {
  const copy = element("div", { className: original.className, innerHTML: original.innerHTML, ariaHidden: "true" });
  copy.classList.remove("tap", "held", "hinted", "wrong", "right", "fresh", "gone");
  copy.addEventListener("click", () => {}); // or a phone hands the tap to the nearest link
  return copy;
}
