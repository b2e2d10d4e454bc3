// A grid's cell editor takes a while to open, longest the first time, when it is downloaded, and a while to close.
// Keys that are pressed meanwhile would be lost, so they are held, and pressed again in their order.

const PATIENCE = 10_000; // ms
const CLOSING = ["Enter", "Tab", "Escape"];

/** @type {KeyboardEvent[]} */
const held = [];
/** @type {{ key: KeyboardEvent, opens: boolean } | undefined} The key that is moving the focus to or from the editor. */
let moving;

/** @param {EventTarget | null} target @param {string} selector */
const within = (target, selector) => target instanceof Element && Boolean(target.closest(selector));
/** @param {EventTarget | null} target */
const inGrid = target => within(target, "[class*=st-key-box-] canvas");
/** @param {EventTarget | null} target */
const inEditor = target => within(target, ".gdg-input");

const frame = () => new Promise(resolve => requestAnimationFrame(() => setTimeout(resolve)));
/** The grid takes the default from a key that it acts on. */
const isMoving = () => moving?.key.defaultPrevented && performance.now() - moving.key.timeStamp < PATIENCE;

async function pressAgain() {
  for (; held.length; held.shift()) {
    do await frame();
    while (isMoving());
    await frame();
    const [{ key, keyCode, shiftKey }, target] = [held[0], document.activeElement];
    if (inGrid(target) || !(key.length === 1 || key === "Backspace"))
      target?.dispatchEvent(new KeyboardEvent("keydown", { key, keyCode, shiftKey, bubbles: true, cancelable: true }));
    else document.execCommand(key === "Backspace" ? "delete" : "insertText", false, key);
  }
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (event.isTrusted && (held.length || isMoving())) {
    event.preventDefault();
    event.stopImmediatePropagation();
    if (held.push(event) === 1) pressAgain();
  } else if (inGrid(target) && /^\S$/.test(key)) moving = { key: event, opens: true };
  else if (inEditor(target) && CLOSING.includes(key)) moving = { key: event, opens: false };
}

addEventListener("keydown", onKey, true);
addEventListener("focusin", ({ target }) => {
  if (moving?.opens ? !inGrid(target) : !inEditor(target)) moving = undefined;
});

export default function () {}
