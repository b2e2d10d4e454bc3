// The calculator: shows each tap before Python has answered it, and lets a keyboard work the pad. It adds nothing up;
// the next page from Python replaces whatever it shows.
import { all, one, targetOf } from "../../../web/browser/elements.js";
import { offline } from "../../../web/browser/notices.js";
import { enqueue, outgoing } from "../../../web/browser/queue.js";
import { takeOnce } from "../../../web/browser/shield.js";

const cursor = () => one("#calc [data-cell][aria-current=true]");
/** @param {HTMLElement} holder */
const shown = holder => /** @type {HTMLElement} */ (holder.querySelector(".calc-value"));
/** @param {HTMLElement} control @param {boolean} on */
const press = (control, on) => control.setAttribute("aria-pressed", String(on));
const waiting = () => one("#calc[data-waiting]");
const MAX_DIGITS = 3;
const MAX_COUNT_DIGITS = 2;
const RENUMBERING = ["remove", "drop", "undo", "new", "last", "example"];

// Ops name players and customers by their places, which these taps may shift. So the rows rest until they are drawn
// again, and the second half of a double tap can't remove the row that has moved up.
/** @param {string} verb */
function restRows(verb) {
  one("#calc-paper")?.setAttribute("inert", "");
  if (verb !== "undo") takeOnce();
}

// After a tap that only Python can draw, the keys write to a cell that isn't on the screen. So the pad rests until
// it is drawn or a cell is tapped. A keyboard may type ahead, except with no connection.
function lockKeys() {
  const locked = Boolean(waiting());
  for (const key of all("#calc-keys button")) key.ariaDisabled = locked ? "true" : null;
}

/** @param {HTMLElement | null} cell */
function moveTo(cell) {
  const from = cursor();
  if (from) Object.assign(from, { ariaCurrent: "false" }).dataset.typed = "";
  if (cell) cell.ariaCurrent = "true";
  if (cell && from === document.activeElement) cell.focus();
  one("#calc")?.toggleAttribute("data-waiting", !cell);
  lockKeys();
}

/** @param {string} key @param {boolean} [onKeyboard] */
function echoKey(key, onKeyboard) {
  const cell = cursor();
  if (!cell) return;
  const cells = all("#calc [data-cell]");
  const next = cells[cells.indexOf(cell) + (key === "up" ? -1 : 1)];
  const digit = /^\d$/.test(key);
  if (key === "enter") shown(cell).textContent ||= "0";
  if (key === "enter" && !next && one("#calc")?.dataset.at !== "secret") return moveTo(null);
  if (["enter", "up", "down"].includes(key)) return moveTo(next ?? cell);
  if (digit && !onKeyboard && one("#calc-keys")?.dataset.keys === "count") {
    const earlier = cell.dataset.typed ?? "";
    const goesRound = !earlier && !shown(cell).textContent && next && !shown(next).textContent;
    cell.dataset.typed = (earlier.length < MAX_COUNT_DIGITS ? earlier.replace(/^0$/, "") : "") + key;
    shown(cell).textContent = cell.dataset.typed;
    return goesRound ? moveTo(next) : undefined;
  }
  const held = cell.dataset.typed || shown(cell).textContent;
  let typed = (cell.dataset.typed ?? "").replace(/(^|\+)0$/, "$1") + key;
  if (!digit) typed = key === "back" ? held.slice(0, -1) : held.replace(/\+?$/, "+");
  if (typed.slice(typed.lastIndexOf("+") + 1).length > MAX_DIGITS) return;
  cell.dataset.typed = typed;
  shown(cell).textContent = typed || "0";
  cell.querySelector(".calc-sum")?.replaceChildren();
}

/** @param {HTMLElement} control */
function echo(control) {
  const [verb, what, more] = (control.dataset.do ?? "").split(" ");
  const holder = all("#calc [data-slot]").find(found => found.dataset.slot === (verb === "go" ? more : what));
  if (["add", "toggle", "key"].includes(verb)) one("[data-do=undo]")?.setAttribute("aria-disabled", "false");
  if (RENUMBERING.includes(verb)) restRows(verb);
  if (verb === "key") return echoKey(what);
  if (verb === "go") {
    const cell = holder?.matches("[data-cell]") ? holder : null;
    moveTo(cell);
    if (cell && !shown(cell).textContent) cell.dataset.typed = "0"; // a chosen cell keeps the cursor
    return;
  }
  if (verb === "add") cursor()?.setAttribute("data-typed", "");
  if (verb === "add" && holder)
    shown(holder).textContent = `${Math.max(0, Number(shown(holder).textContent) + Number(more))}`;
  else if (["toggle", "setting", "sign"].includes(verb)) press(control, control.ariaPressed !== "true");
  else if (["players", "mode"].includes(verb))
    for (const other of all(`[data-do^="${verb} "]`)) press(other, other === control);
  else moveTo(null);
  const beside = /** @type {HTMLElement | null} */ (control.nextElementSibling);
  if (verb === "sign" && beside !== cursor()) moveTo(beside);
}

addEventListener(
  "click",
  event => {
    /** @type {HTMLElement | null} */
    const control = targetOf(event).closest("#calc [data-do]");
    if (control && control.ariaDisabled !== "true" && !outgoing()) echo(control);
  },
  true,
);

/** @type {Record<string, string>} */
const KEYS = { "+": "plus", Backspace: "back", Enter: "enter", ArrowUp: "up", ArrowDown: "down" };

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { key } = event;
  const target = targetOf(event);
  if (!one("#calc") || event.isComposing || event.altKey) return;
  if (target.matches("input")) {
    const names = all("#calc [data-edit]");
    if (key !== "Enter" || !names.includes(target)) return;
    event.preventDefault();
    return (names[names.indexOf(target) + 1] ?? one(".calc-next"))?.focus();
  }
  if (event.ctrlKey || event.metaKey) return key === "z" && !event.shiftKey && one("[data-do=undo]")?.click();
  const name = /^\d$/.test(key) ? key : KEYS[key];
  const ownsEnter = target !== cursor() && target.matches("a, button, summary") && !waiting();
  if (!name || (name === "enter" && (ownsEnter || event.repeat))) return;
  if (!cursor() && !waiting()) return name === "enter" && one("#calc [data-do^=next]")?.click();
  event.preventDefault();
  if (waiting() && offline.textContent) return;
  cursor()?.focus();
  if (enqueue({ op: ["type", name] })) echoKey(name, true);
}
addEventListener("keydown", onKey, true);
