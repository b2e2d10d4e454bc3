// Where the score pad scrolls, it follows the cell under the cursor. The page stays still under the thumb.
import { one, site } from "../../../client/elements.js";

const MARGIN = 8; // px

/** @param {Node} node */
const holdsCells = node => node instanceof Element && node.matches(".calc-controls, .calc-count, .calc-guests");

function showCursor() {
  const paper = one("#calc-paper");
  const cell = paper?.querySelector('[aria-current="true"]')?.getBoundingClientRect();
  if (!paper || !cell) return;
  const { top, bottom } = paper.getBoundingClientRect();
  paper.scrollTop += Math.min(0, cell.top - MARGIN - top) + Math.max(0, cell.bottom + MARGIN - bottom);
}

new MutationObserver(records => {
  if (records.some(({ type, target }) => type === "attributes" || target === site || holdsCells(target))) showCursor();
}).observe(site, { subtree: true, childList: true, attributeFilter: ["aria-current", "data-typed"] });
