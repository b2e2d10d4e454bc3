// The calculator: shows each tap before Python has answered it, and lets a keyboard type. It adds nothing up; the
// next page from Python replaces whatever it shows.
import { all, one, targetOf } from "../../../client/elements.js";
import { offline } from "../../../client/notices.js";
import { enqueue, outgoing } from "../../../client/queue.js";

const cursor = () => one("#calc [data-cell][aria-current=true]");
const waiting = () => one("#calc[data-waiting]");
/** @param {Element} control @param {boolean} on */
const press = (control, on) => control.setAttribute("aria-pressed", String(on));
const MAX_DIGITS = 3;
const RENUMBERING = ["remove", "drop", "undo", "new", "last", "example"];

/** @param {HTMLElement} cell a box, or a count's keys */
const heldBy = cell =>
  cell.querySelector(".calc-value")?.textContent ??
  cell.querySelector("[aria-pressed=true]")?.getAttribute("data-do")?.split(" ")[2] ??
  "";

/** @param {HTMLElement} cell @param {string} typed */
function show(cell, typed) {
  cell.dataset.typed = typed;
  cell.querySelector(".calc-value")?.replaceChildren(typed);
  cell.querySelector(".calc-sum")?.replaceChildren();
  for (const key of cell.querySelectorAll("[aria-pressed]")) press(key, key.matches(`[data-do$=" ${typed}"]`));
}

// After a tap that only Python can draw, the keys write to a cell that isn't on the screen. So the pad is disabled
// until it is drawn or a cell is tapped. A keyboard may type ahead, except with no connection.
/** @param {HTMLElement | null} cell */
function moveTo(cell) {
  const from = cursor();
  if (from) Object.assign(from, { ariaCurrent: "false" }).dataset.typed = "";
  if (cell) cell.ariaCurrent = "true";
  if (cell && from === document.activeElement) cell.focus();
  one("#calc")?.toggleAttribute("data-waiting", !cell);
  for (const key of all("#calc-keys button")) key.ariaDisabled = cell ? null : "true";
}

/** @param {string} key */
function echoKey(key) {
  const cell = cursor();
  if (!cell || (key === "enter" && !cell.dataset.typed)) return;
  const cells = all("#calc [data-cell]");
  if (["enter", "up", "down"].includes(key))
    return moveTo(cells[cells.indexOf(cell) + (key === "up" ? -1 : 1)] ?? cell);
  const held = cell.dataset.typed || heldBy(cell);
  let typed = (cell.dataset.typed ?? "").replace(/(^|\+)0$/, "$1") + key;
  if (key === "back") typed = held.slice(0, -1);
  if (key === "plus") typed = held.replace(/(\d)\+?$/, "$1+");
  if (typed.slice(typed.lastIndexOf("+") + 1).length <= MAX_DIGITS) show(cell, typed);
}

/** A switch's op ends in the value that it sets, so the next tap on it must ask for the other. @param {HTMLElement} control */
function flip(control) {
  const op = control.dataset.do ?? "";
  press(control, op.endsWith("1"));
  control.dataset.do = op.slice(0, -1) + (op.endsWith("1") ? "0" : "1");
}

/** @param {HTMLElement} control @param {string} start what the ops of its alternatives start with */
function choose(control, start) {
  for (const other of all(`#calc [data-do^="${start}"]`)) press(other, other === control);
}

/** @param {HTMLElement} control */
function echo(control) {
  const [verb, what, more] = (control.dataset.do ?? "").split(" ");
  /** @param {string} slot */
  const cellOf = slot => all("#calc [data-cell]").find(cell => cell.dataset.slot === slot) ?? null;
  if (["set", "key"].includes(verb)) one("[data-do^=undo]")?.setAttribute("aria-disabled", "false");
  // Ops name players and customers by their places, which these taps may shift. So the rows are disabled meanwhile.
  if (RENUMBERING.includes(verb)) one("#calc-paper")?.setAttribute("inert", "");
  if (verb === "key") echoKey(what);
  else if (verb === "go") moveTo(cellOf(more));
  else if (verb === "keys") moveTo(cellOf(what));
  else if (verb === "setting" || control.matches(".calc-switch, .calc-sign")) flip(control);
  else if (verb === "set") choose(control, `set ${what} `);
  else if (["players", "mode"].includes(verb)) choose(control, `${verb} `);
  else moveTo(null);
  if (verb === "set" && cellOf(what)) moveTo(cellOf(what));
  const beside = /** @type {HTMLElement | null} */ (control.nextElementSibling);
  if (verb === "sign" && beside !== cursor()) moveTo(beside);
}

// On the way up, so that the op has been read before a switch is given its next one.
addEventListener("click", event => {
  /** @type {HTMLElement | null} */
  const control = targetOf(event).closest("#calc [data-do]");
  if (control && control.ariaDisabled !== "true" && !outgoing()) echo(control);
});

/** @type {Record<string, string>} */
const KEYS = { "+": "plus", Backspace: "back", Enter: "enter", ArrowUp: "up", ArrowDown: "down" };

const isFilledIn = () => !waiting() && !cursor()?.dataset.typed && all("#calc [data-cell]").every(heldBy);

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { key } = event;
  const target = targetOf(event);
  if (!one("#calc") || event.isComposing || event.altKey) return;
  if (target.matches("input")) {
    const names = all("#calc [data-edit]");
    if (key !== "Enter" || !names.includes(target)) return;
    event.preventDefault();
    return (names[names.indexOf(target) + 1] ?? one("#calc-nav .calc-next"))?.focus();
  }
  if (event.ctrlKey || event.metaKey) return key === "z" && !event.shiftKey && one("[data-do^=undo]")?.click();
  const name = /^\d$/.test(key) ? key : KEYS[key];
  const ownsEnter = target !== cursor() && target.matches("a, button, summary") && !waiting();
  if (!name || (name === "enter" && (ownsEnter || event.repeat))) return;
  const next = name === "enter" && isFilledIn() && one("#calc [data-do^=next]");
  if (!next && !cursor() && !waiting()) return;
  event.preventDefault();
  if (next) return next.click();
  if (waiting() && offline.textContent) return;
  cursor()?.focus();
  if (enqueue({ op: ["type", name] })) echoKey(name);
}
addEventListener("keydown", onKey, true);
