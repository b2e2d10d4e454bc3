// A tap counts only on what the person has seen. When an answer puts something else under the finger, an invisible
// shield takes the taps there for a moment. Taps elsewhere, and more taps on a key that has stayed, go through.
import { controlAround, purposeOf } from "./controls.js";
import { element, overlay, site } from "./elements.js";

const DOUBLE_TAP = 420; // ms from a tap to the last moment of its second half
const GLANCE = 250; // ms that it takes to see that the page has changed
const REACH = 32; // px from a tap to its second half
const SWITCHES = "[aria-pressed], [aria-checked], [data-once]";

const shield = element("div", { id: "shield", hidden: true });
shield.addEventListener("click", () => {}); // or a phone hands the tap to the nearest link
shield.addEventListener("mousedown", event => event.preventDefault()); // the focus stays where it is
overlay.append(shield);

/** @type {{ x: number, y: number, time: number, purpose?: string } | null} */
let touch = null;
let timer = 0;

/** @param {MouseEvent} event @param {HTMLElement} control */
export function noteTap(event, control) {
  const { clientX: x, clientY: y, detail: byFinger } = event;
  touch = byFinger ? { x, y, time: performance.now(), purpose: purposeOf(control) } : null;
  // A second tap would take the first back. Only the switch is covered, so its neighbours can be ticked at any speed.
  if (control.matches(SWITCHES)) raise(false, control.getBoundingClientRect());
}

/** @param {boolean} everywhere @param {DOMRect} [box] what to cover; by default, the place around the finger */
function raise(everywhere, box) {
  if (!touch) return;
  const { x, y, width, height } = box ?? new DOMRect(touch.x - REACH, touch.y - REACH, 2 * REACH, 2 * REACH);
  for (const [name, px] of Object.entries({ x, y, width, height })) shield.style.setProperty(`--${name}`, `${px}px`);
  shield.classList.toggle("everywhere", everywhere);
  shield.hidden = false;
  clearTimeout(timer);
  timer = setTimeout(
    () => Object.assign(shield, { hidden: true }),
    Math.max(GLANCE, touch.time + DOUBLE_TAP - performance.now()),
  );
}

/** Call it when a page has been painted. @param {boolean} newScreen */
export function shieldChanges(newScreen) {
  if (!touch) return;
  const under = controlAround(document.elementsFromPoint(touch.x, touch.y).find(part => part !== shield) ?? null);
  const late = performance.now() - touch.time > DOUBLE_TAP; // by now the finger may be anywhere on the old screen
  if (newScreen || !under || purposeOf(under) !== touch.purpose) raise(newScreen && late);
  if (!site.hasAttribute("data-busy")) touch = null;
}
