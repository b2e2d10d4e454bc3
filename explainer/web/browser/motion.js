// Acts out the trips that Python lists on a table (widgets/motion.py). The page is already in its final state:
// copies of the pieces travel above it, and a piece is unseen until its copy lands. So stopping is always safe.
import { all, element, one, site } from "./elements.js";

const FLIGHT = 420; // ms
const BEAT = 480; // ms from one trip to the next
const DEALT = 0.2; // of a beat, after a dealt card
const LONGEST = 4500; // ms; more trips go faster
const COUNTING = 600; // ms
const NAMED = "[data-target], [data-place]";

/** @typedef {{ x: number, y: number }} Point a centre, in the table's own pixels */
/** @typedef {Point & { node: HTMLElement, name: string }} Spot */
/** @typedef {{ turn: number, top: number, spots: Spot[] }} Sight */
/** @typedef {{ ghost: HTMLElement, at: Point, frames: Keyframe[], lands?: [HTMLElement, number] }} Track */

/** @type {(() => void)[]} */
let undoings = [];
/** @type {Map<Element, Animation>} */
const unseen = new Map();

const movingTable = () => one(".table[data-turn]");

/** Whatever the table's zoom. @param {HTMLElement} table @returns {Spot[]} */
function spotsOf(table) {
  const frame = table.getBoundingClientRect();
  const scale = frame.width / table.offsetWidth;
  return all(NAMED)
    .filter(node => table.contains(node))
    .map(node => {
      const { x, y, width, height } = node.getBoundingClientRect();
      const name = node.dataset.target ?? node.dataset.place ?? "";
      return { node, name, x: (x + width / 2 - frame.x) / scale, y: (y + height / 2 - frame.y) / scale };
    });
}

export function stopMotion() {
  for (const undo of undoings) undo();
  undoings = [];
  unseen.clear();
  site.removeAttribute("data-moving");
}

/**
 * Any tap ends the motion, and also counts, unless it fell on a piece that could not be seen yet.
 * @param {HTMLElement} target
 * @returns {boolean} whether the tap is used up
 */
export function skipMotion(target) {
  if (target.id === "shield") return false; // the second half of the tap that began it
  const blind = [...unseen].some(([piece, hiding]) => hiding.playState === "running" && piece.contains(target));
  stopMotion();
  return blind;
}

/** Call it before a page is painted. @returns {Sight | null} */
export function lastSight() {
  stopMotion();
  const table = movingTable();
  if (!table || matchMedia("(prefers-reduced-motion: reduce)").matches) return null;
  const spots = spotsOf(table).map(spot => ({ ...spot, node: copyOf(spot.node) }));
  return { turn: Number(table.dataset.turn), top: table.getBoundingClientRect().top, spots };
}

/** A likeness that is no control. @param {Element} piece */
function copyOf(piece) {
  const copy = element("div", { className: piece.className, ariaHidden: "true" });
  if (piece.matches("[data-target]")) copy.innerHTML = piece.innerHTML;
  copy.classList.remove("tap", "held", "hinted", "wrong", "right", "fresh", "gone");
  copy.addEventListener("click", () => {}); // or a phone hands the tap to the nearest link
  return copy;
}

/** @param {Element} node @param {Keyframe[]} frames @param {KeyframeAnimationOptions} timing */
function animate(node, frames, timing) {
  const animation = node.animate(frames, timing);
  undoings.push(() => animation.cancel());
  return animation;
}

/** @param {Element} node @param {number} duration */
const hide = (node, duration) => animate(node, [{ opacity: 0 }, { opacity: 0 }], { duration });

/** @param {Spot[]} spots @param {string} names */
const first = (spots, names) => names.split(" ").flatMap(name => spots.filter(spot => spot.name === name))[0];

/** The piece itself if it lies in that place, or else the place. @param {Spot[]} spots @param {string} names @param {string} piece */
function within(spots, names, piece) {
  const place = first(spots, names);
  return spots.find(spot => spot.name === piece && place?.node.contains(spot.node)) ?? place;
}

/** @param {HTMLElement} count @param {number} delay */
function countUp(count, delay) {
  const digits = /** @type {Text} */ (count.firstChild);
  const [text, was] = [digits.data, Number(count.dataset.was)];
  const steps = Math.abs(Number(text) - was);
  digits.data = String(was);
  const timers = Array.from({ length: steps }, (_, step) => {
    const value = was + Math.sign(Number(text) - was) * (step + 1);
    return setTimeout(() => digits.replaceData(0, digits.length, String(value)), delay + (COUNTING * step) / steps);
  });
  undoings.push(() => {
    timers.forEach(clearTimeout);
    digits.data = text;
  });
}

/**
 * Sends a copy of each piece along all of its trips.
 * @param {HTMLElement} table @param {Spot[]} before @param {Spot[]} now
 * @returns {{ moved: Set<string>, arrivals: Map<string, number>, end: number }} times are in ms from now
 */
function travel(table, before, now) {
  const { trips = "[]", faces = "" } = table.querySelector("template")?.dataset ?? {};
  const spare = element("template", { innerHTML: faces }).content;
  /** @type {[string, string, string, boolean][]} */
  const listed = JSON.parse(trips);
  const shown = listed.filter(([piece, source, goal]) => {
    const looks = first([...before, ...now], piece) ?? spare.querySelector(`[data-target="${piece}"]`);
    return looks && (first(before, piece) || first([...now, ...before], `${source} ${goal}`));
  });
  const beat = Math.min(BEAT, LONGEST / shown.reduce((sum, trip) => sum + (trip[3] ? DEALT : 1), 0));
  const edge = { x: table.offsetWidth / 2, y: 0 };
  /** @type {Map<string, Track>} */
  const tracks = new Map();
  const arrivals = new Map();
  let [time, end] = [0, 0];
  /** @param {Point} point @param {number} offset @param {boolean} seen */
  const frame = ({ x, y }, offset, seen) => ({
    transform: `translate(${x}px, ${y}px) translate(-50%, -50%) scale(${seen ? 1 : 0.4})`,
    opacity: seen ? 1 : 0,
    visibility: seen ? "visible" : "hidden",
    easing: "ease-in-out",
    offset,
  });
  for (const [piece, source, goal, dealt] of shown) {
    let track = tracks.get(piece);
    if (!track) {
      const [old, from] = [first(before, piece), within(now, source, piece) ?? first(before, source)];
      const looks = old?.node ?? first(now, piece)?.node ?? spare.querySelector(`[data-target="${piece}"]`);
      const at = old ?? from ?? edge;
      const ghost = old?.node ?? copyOf(/** @type {Element} */ (looks));
      track = { ghost, at, frames: [frame(at, 0, Boolean(old) || from?.name === piece)] };
      tracks.set(piece, track);
    }
    const to = within(now, goal, piece) ?? first(before, goal);
    const stays = to?.name === piece || shown.findLast(trip => trip[0] === piece)?.[2] !== goal;
    const start = Math.max(time, Number(track.frames.at(-1)?.offset));
    const [from, at] = [track.at, to ?? edge];
    const midway = { x: from.x + (at.x - from.x) * 0.8, y: from.y + (at.y - from.y) * 0.8 };
    track.frames.push({ ...track.frames.at(-1), offset: start });
    if (!stays) track.frames.push({ ...frame(midway, start + FLIGHT * 0.7, true), easing: "linear" });
    track.frames.push(frame(at, start + FLIGHT, stays));
    track.at = at;
    if (to?.name === piece) track.lands = [to.node, start + FLIGHT];
    for (const name of goal.split(" ")) arrivals.set(name, start + FLIGHT);
    arrivals.set(piece, start + FLIGHT);
    end = Math.max(end, start + FLIGHT);
    time += dealt ? beat * DEALT : beat;
  }
  for (const { ghost, frames, lands } of tracks.values()) {
    const duration = Number(frames.at(-1)?.offset);
    ghost.classList.add("ghost");
    table.append(ghost);
    undoings.push(() => ghost.remove());
    const timed = frames.map(each => ({ ...each, offset: Number(each.offset) / duration }));
    animate(ghost, timed, { duration });
    if (lands) unseen.set(lands[0], hide(...lands));
  }
  return { moved: new Set(tracks.keys()), arrivals, end };
}

/** Call it once the page is painted and scrolled. @param {Sight | null} sight @param {boolean} newScreen */
export function startMotion(sight, newScreen) {
  const table = movingTable();
  if (!table || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  if (!newScreen && !(sight && Number(table.dataset.turn) > sight.turn)) return;
  const [before, now] = [sight?.spots ?? [], spotsOf(table)];
  const { top, width } = table.getBoundingClientRect();
  const { moved, arrivals, end } = travel(table, before, now);
  /** @param {Element} node @param {number} x @param {number} y */
  const slide = (node, x, y) =>
    animate(node, [{ transform: `translate(${x}px, ${y}px)` }, { transform: "none" }], { duration: 250, easing: "ease" });
  if (newScreen && sight) slide(table, 0, ((sight.top - top) * table.offsetWidth) / width);
  for (const { node, name, x, y } of now) {
    const old = first(before, name);
    const alone = node.dataset.target && !moved.has(name) && now.filter(spot => spot.name === name).length === 1;
    if (old && alone && Math.hypot(old.x - x, old.y - y) > 2) slide(node, old.x - x, old.y - y);
  }
  for (const mark of all(".table[data-turn] [data-after]")) hide(mark, arrivals.get(mark.dataset.after ?? "") ?? 0);
  const counts = all(".table[data-turn] [data-was]").filter(count => !count.closest(".ghost"));
  for (const count of counts) {
    const { target, place } = /** @type {HTMLElement} */ (count.closest(NAMED) ?? table).dataset;
    const delay = arrivals.get(target ?? place ?? "") ?? 0;
    countUp(count, delay);
    if (count.lastElementChild) hide(count.lastElementChild, delay);
  }
  site.setAttribute("data-moving", "");
  const timer = setTimeout(stopMotion, Math.max(250, end + (counts.length ? COUNTING : 0)));
  undoings.push(() => clearTimeout(timer));
}

addEventListener("keydown", stopMotion, true);
