// A grid's cell editor takes a while to open, longest the first time, when it is downloaded, and a while to close.
// Keys and clicks that come meanwhile would be lost, or lose the cell, so they are held and made again in their order.

const [TO_OPEN, TO_CLOSE] = [10_000, 1000]; // ms, at the most
const CLOSING = ["Enter", "Tab", "Escape"];
const CLICKING = ["pointerdown", "mousedown", "pointerup", "mouseup", "click"];

/** @type {Event[]} */
const held = [];
/** @type {{ key: KeyboardEvent, opens: boolean } | undefined} The key that is moving the focus to or from the editor. */
let moving;

/** @param {EventTarget | null} target @param {string} selector */
const within = (target, selector) => target instanceof Element && Boolean(target.closest(selector));
/** @param {EventTarget | null} target */
const inGrid = target => within(target, ":is([class*=st-key-box-], [class*=st-key-grid-]) canvas");
/** @param {EventTarget | null} target */
const inEditor = target => within(target, ".gdg-input");

const frame = () => new Promise(resolve => requestAnimationFrame(() => setTimeout(resolve)));
/** The grid takes the default from a key that it acts on. */
const isMoving = () =>
  moving?.key.defaultPrevented && performance.now() - moving.key.timeStamp < (moving.opens ? TO_OPEN : TO_CLOSE);

/** @param {Event} event */
function makeAgain(event) {
  const Kind = /** @type {typeof Event} */ (event.constructor);
  const [copy, focused] = [new Kind(event.type, event), document.activeElement];
  if (!(event instanceof KeyboardEvent)) event.target?.dispatchEvent(copy);
  else if (inGrid(focused) || !(event.key.length === 1 || event.key === "Backspace")) focused?.dispatchEvent(copy);
  else document.execCommand(event.key === "Backspace" ? "delete" : "insertText", false, event.key);
}

async function release() {
  for (; held.length; held.shift()) {
    do await frame();
    while (isMoving());
    await frame();
    makeAgain(held[0]);
  }
}

/** @param {Event} event @returns {boolean} whether it was held */
function hold(event) {
  if (!event.isTrusted || !(held.length || isMoving())) return false;
  if (!event.type.startsWith("pointer")) event.preventDefault();
  event.stopImmediatePropagation();
  if (held.push(event) === 1) release();
  return true;
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || hold(event)) return;
  if (inGrid(target) && /^\S$/.test(key)) moving = { key: event, opens: true };
  else if (inEditor(target) && CLOSING.includes(key)) moving = { key: event, opens: false };
}

for (const type of CLICKING) addEventListener(type, hold, true);
addEventListener("keydown", onKey, true);
addEventListener("focusin", ({ target }) => {
  if (moving?.opens ? !inGrid(target) : !inEditor(target)) moving = undefined;
});

export default function () {}
