// Makes one tree equal to another, changing only what differs, so that focus and typing carry on.

/** @param {Node | null} node */
const idOf = node => (node instanceof Element ? node.id : "");

/** @param {Element} old @param {ParentNode} fresh */
export function morphChildren(old, fresh) {
  let current = old.firstChild;
  for (const next of [...fresh.childNodes]) {
    const id = idOf(next);
    const match = id ? [...old.children].find(child => child.id === id) : idOf(current) ? null : current;
    if (match?.nodeName === next.nodeName) {
      while (current && current !== match) current = drop(current);
      if (match instanceof Element && next instanceof Element) morph(match, next);
      else if (match.nodeValue !== next.nodeValue) match.nodeValue = next.nodeValue;
      current = match.nextSibling;
    } else {
      old.insertBefore(next, current);
      if (current && !idOf(current)) current = drop(current);
    }
  }
  while (current) current = drop(current);
}

/** @param {ChildNode} node */
function drop(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}

/** @param {Element} old @param {Element} fresh */
function morph(old, fresh) {
  const sameFold = old.nodeName === "DETAILS" && old.className === fresh.className;
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name) && !(sameFold && name === "open")) old.removeAttribute(name);
  }
  const typing = old === document.activeElement && old.nodeName === "INPUT";
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value && !(typing && name === "value")) old.setAttribute(name, value);
  }
  if (old instanceof HTMLInputElement && old.type !== "file" && !typing) {
    old.value = /** @type {HTMLInputElement} */ (fresh).value;
  }
  morphChildren(old, fresh);
}
