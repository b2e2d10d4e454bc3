// Where the focus and the scroll position go once a page is on the screen.
import { one, site } from "./elements.js";
import { restoreView } from "./history.js";

/** @type {string | undefined} */
let focused;
let byKeyboard = false;
for (const type of ["keydown", "pointerdown"]) {
  addEventListener(
    type,
    () => {
      byKeyboard = type === "keydown";
    },
    true,
  );
}

/** @param {boolean} newScreen @param {Tap} [tap] what led to this page */
export function settle(newScreen, tap = {}) {
  const target = one("[data-focus]");
  const restored = tap.popped && restoreView();
  const stray = !site.contains(document.activeElement);
  if (newScreen && !restored) scrollTo(0, 0);
  if (target && !restored && (newScreen || tap.go || target.dataset.focus !== focused)) {
    const smooth = !newScreen && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    const block = /** @type {ScrollLogicalPosition} */ (target.dataset.block ?? "nearest");
    target.tabIndex = -1;
    target.focus({ preventScroll: true });
    target.scrollIntoView({ block, behavior: smooth ? "smooth" : "instant" });
  } else if (focused !== undefined && (newScreen || (stray && byKeyboard))) {
    const start = one("[data-start]") ?? one("h1");
    if (start) Object.assign(start, { tabIndex: -1 }).focus({ preventScroll: true });
  }
  focused = target?.dataset.focus ?? "";
}
