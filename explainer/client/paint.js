// Puts a page from Python on the screen.
import { keepAwake } from "./awake.js";
import { element, site } from "./elements.js";
import { settle } from "./focus.js";
import { morphChildren } from "./morph.js";
import { lastSight, startMotion } from "./motion/table.js";
import { announce } from "./notices.js";
import { shieldChanges } from "./shield.js";

let title = document.title;
export const pageTitle = () => title;

/** @param {Reply} reply @param {Tap} [tap] the first that it answers */
export function paint(reply, tap) {
  const newScreen = reply.screen !== site.dataset.screen;
  const fresh = element("template", { innerHTML: reply.html }).content;
  const sight = lastSight();
  if (newScreen) site.replaceChildren(fresh);
  else morphChildren(site, fresh);
  site.dataset.screen = reply.screen;
  document.documentElement.lang = reply.lang;
  document.title = title = reply.title;
  announce(reply.announce);
  keepAwake();
  settle(newScreen, tap);
  shieldChanges(newScreen);
  site.dispatchEvent(new Event("painted")); // before the motion, which measures what a listener may resize
  if (!tap?.popped) startMotion(sight, newScreen);
}
