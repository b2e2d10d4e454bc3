// Shows the table that Python drew, and tells Python which piece was clicked.

/**
 * @param {{ parentElement: ShadowRoot, data: string[], setTriggerValue: (name: string, value: string) => void }} component
 */
export default function ({ parentElement, data, setTriggerValue }) {
  const holder = /** @type {HTMLElement} */ (parentElement.querySelector("#site"));
  const focused = parentElement.activeElement?.getAttribute("data-target");
  holder.innerHTML = data[0];
  if (focused) /** @type {HTMLElement | null} */ (holder.querySelector(`button[data-target="${focused}"]`))?.focus();
  holder.onclick = ({ target }) => {
    const op = target instanceof Element && target.closest("[data-do]")?.getAttribute("data-do");
    if (op) setTriggerValue("tap", op);
  };
}
