// The presenter: arrow keys and clickers turn the slides, and the table grows to fill its stage.
import { one, site } from "../elements.js";

/** @type {Record<string, string>} */
const KEYS = { ArrowRight: "next", PageDown: "next", ArrowLeft: "prev", PageUp: "prev" };
const WIDTHS = [24, 28, 32, 38, 46]; // rem; the table is laid out at whichever can be enlarged most

addEventListener("keydown", event => {
  const link = KEYS[event.key] && one(`#slide-${KEYS[event.key]}`);
  if (!link || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (!event.repeat) link.click();
});

function fillStage() {
  const [stage, table] = [one(".presenter .stage"), one(".presenter .table")];
  if (!stage || !table) return;
  const { style } = document.documentElement; // outside the page, so that a new slide doesn't reset it
  style.setProperty("--stage-zoom", "1");
  const fits = WIDTHS.map(width => {
    style.setProperty("--stage-width", `${width}rem`);
    return { width, zoom: Math.min(stage.clientWidth / table.offsetWidth, stage.clientHeight / table.offsetHeight) };
  });
  const best = fits.reduce((most, fit) => (fit.zoom > most.zoom ? fit : most));
  style.setProperty("--stage-width", `${best.width}rem`);
  style.setProperty("--stage-zoom", String(Math.max(1, best.zoom * 0.98)));
}

site.addEventListener("painted", fillStage);
addEventListener("resize", fillStage);
fillStage();
