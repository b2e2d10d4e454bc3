// When a table is animated, and what a tap does meanwhile.
import { one, site, targetOf } from "../elements.js";
import { after, COUNTING, countUp, hide, isUnseen, slide, stopMotion } from "./effects.js";
import { clone, first, inside, NAMED, spotsOf } from "./spots.js";
import { travel } from "./trips.js";

const movingTable = () => (matchMedia("(prefers-reduced-motion: reduce)").matches ? null : one(".table[data-turn]"));

/**
 * Any tap ends the motion. It counts as well, unless its piece or its question could not be seen yet.
 * @param {MouseEvent} event
 * @returns {boolean} whether the tap is used up
 */
export function skipMotion(event) {
  const target = targetOf(event);
  if (target.id === "shield") return false; // the second half of the tap that began it
  const question = one(".question");
  const unasked = Boolean(question && isUnseen(question) && target.closest(".play"));
  const blind = event.detail > 0 && (unasked || isUnseen(target)); // a screen reader has named the piece
  stopMotion();
  return blind;
}

/** Call it before a page is painted. @returns {Sight | null} */
export function lastSight() {
  stopMotion();
  const table = movingTable();
  if (!table) return null;
  const copy = clone(table);
  const copies = inside(copy, NAMED);
  const spots = spotsOf(table).map((spot, index) => ({ ...spot, node: copies[index] }));
  return { table: copy, spots, turn: Number(table.dataset.turn), top: table.getBoundingClientRect().top };
}

/** Call it once the page is painted and scrolled. @param {Sight | null} sight @param {boolean} newScreen */
export function startMotion(sight, newScreen) {
  const table = movingTable();
  if (!table || !(newScreen || (sight && Number(table.dataset.turn) > sight.turn))) return;
  const [now, marks, counts] = [spotsOf(table), inside(table, "[data-after]"), inside(table, "[data-was]")];
  const { top, width } = table.getBoundingClientRect();
  const arrivals = travel(table, now, sight);
  if (newScreen && sight) slide(table, 0, ((sight.top - top) * table.offsetWidth) / width);
  for (const { node, name, x, y } of now) {
    const old = first(sight?.spots ?? [], name);
    const single = now.filter(spot => spot.name === name).length === 1;
    if (old && single && node.dataset.target && !arrivals.has(name)) slide(node, old.x - x, old.y - y);
  }
  for (const mark of marks) hide(mark, arrivals.get(mark.dataset.after ?? "") ?? 0);
  for (const count of counts) {
    const holder = now.find(spot => spot.node === count.closest(NAMED));
    countUp(count, Math.max((holder && arrivals.get(holder.name)) ?? 0, arrivals.get("cover") ?? 0));
  }
  const landed = Math.max(0, ...arrivals.values());
  if (newScreen && one(".question .task")) {
    // A lesson asks its question once the moves that lead to it have been made.
    for (const part of inside(site, ".question, .play > .answers")) hide(part, landed);
  }
  site.setAttribute("data-moving", "");
  after(stopMotion, landed + COUNTING);
}

addEventListener("keydown", stopMotion, true);
