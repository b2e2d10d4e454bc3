// Puts a page from Python on the screen, changing only what differs, so that focus and typing carry on.
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
const site = document.getElementById("site") ?? document.body.appendChild(element("div", { id: "site" }));
const speaker = element("div", { className: "sr-only", role: "status" });
const toast = element("div", { id: "toast", role: "status" });
const offline = element("div", { id: "offline", role: "status" });
const overlay = document.body.appendChild(element("div", { id: "overlay" }));
overlay.append(speaker, toast, offline);
const word = name => site.firstElementChild?.dataset[name] ?? "";

function morphChildren(old, fresh) {
  let current = old.firstChild;
  for (const next of [...fresh.childNodes]) {
    const match = next.id ? [...old.children].find(child => child.id === next.id) : current?.id ? null : current;
    if (match?.nodeName === next.nodeName) {
      while (current !== match) current = drop(current);
      morph(match, next);
      current = match.nextSibling;
    } else {
      old.insertBefore(next, current);
      if (current && !current.id) current = drop(current);
    }
  }
  while (current) current = drop(current);
}

function drop(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}

function morph(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  const sameFold = old.nodeName === "DETAILS" && old.className === fresh.className;
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name) && !(sameFold && name === "open")) old.removeAttribute(name);
  }
  const typing = old === document.activeElement && old.nodeName === "INPUT";
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value && !(typing && name === "value")) old.setAttribute(name, value);
  }
  if (old.nodeName === "INPUT" && old.type !== "file" && !typing) old.value = fresh.value;
  morphChildren(old, fresh);
}

let focused;

function settle(newScreen) {
  const target = site.querySelector("[data-focus]");
  const stray = !site.contains(document.activeElement);
  if (newScreen) {
    scrollTo(0, 0);
    const cell = site.querySelector(".finished + .cell")?.getBoundingClientRect(); // may be pushed down by earlier ones
    if (cell) scrollTo(0, Math.min(cell.top - 8, cell.bottom + 8 - innerHeight));
  }
  if (target && (newScreen || target.dataset.focus !== focused)) {
    const smooth = !newScreen && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    target.tabIndex = -1;
    target.focus({ preventScroll: true });
    target.scrollIntoView({ block: target.dataset.block ?? "nearest", behavior: smooth ? "smooth" : "instant" });
  } else if (focused !== undefined && (newScreen || (stray && byKeyboard))) {
    const start = site.querySelector("[data-start]") ?? site.querySelector("h1");
    if (start) Object.assign(start, { tabIndex: -1 }).focus({ preventScroll: true });
  }
  focused = target?.dataset.focus ?? "";
}

function paint(reply) {
  const newScreen = reply.screen !== site.dataset.screen;
  const fresh = element("template", { innerHTML: reply.html }).content;
  if (newScreen) site.replaceChildren(fresh);
  else morphChildren(site, fresh);
  site.dataset.screen = reply.screen;
  document.documentElement.lang = reply.lang;
  document.title = title = reply.title;
  speaker.textContent = reply.announce;
  settle(newScreen);
}

let title = document.title;
let byKeyboard = false;
addEventListener("keydown", () => (byKeyboard = true), true);
addEventListener("pointerdown", () => (byKeyboard = false), true);

let toastTimer;

function say(text) {
  toast.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (toast.textContent = ""), 2000 + 60 * text.length);
}
