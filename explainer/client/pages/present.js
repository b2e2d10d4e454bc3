// The presenter: keys and clickers turn the slides, and the table and the captions are scaled to the screen.
import { one, site } from "../elements.js";

const FORWARD = ["ArrowRight", "ArrowDown", "PageDown", " "];
const BACKWARD = ["ArrowLeft", "ArrowUp", "PageUp"];
const WIDTHS = [24, 28, 32, 38, 46]; // rem; the table is laid out at whichever can be enlarged most
const SHRINK = 0.95;

/** @type {string[]} Turns that wait for the slide before them. */
const turns = [];

function turn() {
  while (turns.length && !site.hasAttribute("data-busy")) one(`#slide-${turns.shift()}`)?.click();
}

addEventListener("keydown", event => {
  const way = FORWARD.includes(event.key) ? "next" : BACKWARD.includes(event.key) && "prev";
  const pressesControl =
    event.key === " " && event.target instanceof Element && event.target.matches("summary, button");
  if (!way || !one(".presenter") || pressesControl) return;
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (!event.repeat) turns.push(way);
  turn();
});

function fillScreen() {
  const [stage, table, words] = [".stage", ".table", ".subtitles"].map(part => one(`.presenter ${part}`));
  if (!stage || !table || !words) return;
  const { style } = document.documentElement; // outside the page, so that a new slide doesn't reset it
  for (let scale = 1; scale > 0.3; scale *= SHRINK) {
    style.setProperty("--caption-scale", String(scale));
    if (words.scrollHeight <= words.clientHeight) break;
  }
  style.setProperty("--stage-zoom", "1");
  const fits = WIDTHS.map(width => {
    style.setProperty("--stage-width", `${width}rem`);
    return { width, zoom: Math.min(stage.clientWidth / table.offsetWidth, stage.clientHeight / table.offsetHeight) };
  });
  const best = fits.reduce((most, fit) => (fit.zoom > most.zoom ? fit : most));
  style.setProperty("--stage-width", `${best.width}rem`);
  style.setProperty("--stage-zoom", String((best.zoom || 1) * 0.98));
}

site.addEventListener("painted", () => {
  fillScreen();
  setTimeout(turn);
});
site.addEventListener("toggle", fillScreen, true);
addEventListener("resize", fillScreen);
document.fonts.addEventListener("loadingdone", fillScreen);
fillScreen();
