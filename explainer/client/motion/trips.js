// Sends a clone of each piece along the trips that Python lists on a table (ui/motion.py).
import { element } from "../elements.js";
import { animate, hide, lay, SLIDE } from "./effects.js";
import { clone, first, inside, spotsOf, within } from "./spots.js";

const FLIGHT = 420; // ms
const BEAT = 480; // ms from one trip to the next
const DEALT = 0.2; // of a beat, after a dealt card
const LONGEST = 4500; // ms; more trips go faster
const FADE = 200; // ms
const EDGE = { x: 0, y: 0 };

/** @param {Point} point @param {number} offset in ms @param {boolean} seen @returns {Keyframe} */
const pose = ({ x, y }, offset, seen) => ({
  transform: `translate(${x}px, ${y}px) translate(-50%, -50%) scale(${seen ? 1 : 0.4})`,
  opacity: seen ? 1 : 0,
  visibility: seen ? "visible" : "hidden",
  easing: "ease-in-out",
  offset,
});

/** Lays a clone of the last table over the new one. @param {HTMLElement} table @param {HTMLElement} last */
function coverWith(table, last) {
  const cover = clone(last);
  cover.classList.add("cover-table");
  cover.dataset.game = table.dataset.game;
  for (const child of inside(cover, ":scope > *")) child.inert = true;
  lay(table, cover);
  const spots = spotsOf(cover);
  for (const part of inside(cover, "*")) {
    for (const name of Object.keys(part.dataset)) delete part.dataset[name];
    part.classList.remove("fresh", "tap", "hinted");
  }
  return { cover, spots };
}

/**
 * Trips out of a zone that is no longer drawn, and those before them, are made on the last table.
 * @param {HTMLElement} table @param {Spot[]} now @param {Sight | null} sight
 * @returns {Map<string, number>} in ms, when each piece has landed, each place has had its last, and "cover" is off
 */
export function travel(table, now, sight) {
  const { trips = "[]", faces = "" } = table.querySelector("template")?.dataset ?? {};
  const spare = element("template", { innerHTML: faces }).content;
  let before = sight?.spots ?? [];
  /** @param {string} piece */
  const faceOf = piece => first([...before, ...now], piece)?.node ?? spare.querySelector(`[data-target="${piece}"]`);
  const listed = /** @type {Trip[]} */ (JSON.parse(trips)).filter(
    ([piece, source, goal]) =>
      faceOf(piece) && (first(before, piece) || first([...now, ...before], `${source} ${goal}`)),
  );
  const early = listed.map(([, source]) => Boolean(first(before, source)) && !first(now, source)).lastIndexOf(true);
  const covering = sight && early >= 0 ? coverWith(table, sight.table) : null;
  before = covering?.spots ?? before;
  const beat = Math.min(BEAT, LONGEST / listed.reduce((sum, [, , , dealt]) => sum + (dealt ? DEALT : 1), 0));
  /** @type {Map<string, { at: Point, poses: Keyframe[] }>} */
  const tracks = new Map();
  /** @type {Map<string, number>} */
  const arrivals = new Map();
  let time = 0;
  listed.forEach(([piece, source, goal, dealt], index) => {
    const spots = index <= early ? before : now;
    const old = index <= early || early < 0 ? first(before, piece) : undefined;
    const from = old ?? within(spots, source, piece) ?? first(before, source);
    const track = tracks.get(piece) ?? {
      at: from ?? EDGE,
      poses: [pose(from ?? EDGE, 0, from?.name === piece && spots === (covering ? before : now))],
    };
    const to = within(spots, goal, piece) ?? first(before, goal);
    const lands = to?.name === piece && spots === now;
    const stays = lands || listed.slice(index + 1).some(([other]) => other === piece);
    const [was, is] = [first(before, source), first(spots, source)];
    if (old && was && is && !tracks.has(piece) && time > SLIDE) {
      track.at = { x: old.x + is.x - was.x, y: old.y + is.y - was.y }; // it waits in its place, wherever that is now
      track.poses.push(pose(track.at, SLIDE, true));
    }
    const [at, rest] = [to ?? EDGE, track.poses[track.poses.length - 1]];
    const start = Math.max(time, Number(rest.offset));
    const end = start + FLIGHT;
    const nearly = { x: at.x + (track.at.x - at.x) / 8, y: at.y + (track.at.y - at.y) / 8 };
    track.poses.push({ ...rest, offset: start });
    if (!stays) track.poses.push(pose(nearly, end - FLIGHT / 4, true));
    track.poses.push(pose(at, end, stays));
    tracks.set(piece, { ...track, at });
    if (lands) hide(to.node, end);
    if (old && covering) old.node.style.visibility = "hidden";
    for (const name of [piece, ...goal.split(" ")]) arrivals.set(name, end);
    time += dealt ? beat * DEALT : beat;
    if (covering && index === early) {
      time = end + FADE;
      const shown = { opacity: 1, visibility: "visible" };
      animate(covering.cover, [shown, { ...shown, offset: end / time }, { ...shown, opacity: 0 }], { duration: time });
      arrivals.set("cover", time);
    }
  });
  for (const [piece, { poses }] of tracks) {
    const [ghost, duration] = [clone(/** @type {Element} */ (faceOf(piece))), arrivals.get(piece) ?? FLIGHT];
    ghost.classList.add("ghost");
    lay(table, ghost);
    const frames = poses.map(each => ({ ...each, offset: Number(each.offset) / duration }));
    animate(ghost, frames, { duration });
  }
  return arrivals;
}
