// `st.text_area` has no `live` option, and sends its text on Ctrl+Enter. This presses that at each pause in typing.

const PAUSE = 400; // milliseconds
let timer = 0;

addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLTextAreaElement) || !target.closest("[class*=st-key-typed-body]")) return;
  clearTimeout(timer);
  const keys = { key: "Enter", ctrlKey: true, bubbles: true };
  timer = window.setTimeout(() => target.dispatchEvent(new KeyboardEvent("keydown", keys)), PAUSE);
});

// A button that adds or removes something moves the next one under the pointer, where a double click would press it.
addEventListener(
  "click",
  event => {
    if (event.detail > 1 && event.target instanceof Element && event.target.closest("[class*=st-key-once-] button"))
      event.stopPropagation();
  },
  true,
);

export default function () {}
