// Turns the result's picture into a PNG, since chat apps take no SVG, and shares or saves it.
import { element, one, site, targetOf } from "../elements.js";
import { saveFile } from "../sharing.js";

let sending = false;

/** @param {HTMLImageElement} image @param {string} name */
async function asPng(image, name) {
  await image.decode();
  const canvas = element("canvas", { width: image.naturalWidth, height: image.naturalHeight });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const blob = await new Promise(resolve => canvas.toBlob(resolve));
  return new File([blob], name, { type: "image/png" });
}

/** @param {File} file */
async function shareOrSave(file) {
  if (navigator.canShare?.({ files: [file] })) {
    try {
      return await navigator.share({ files: [file] });
    } catch (error) {
      if (/** @type {Error} */ (error).name === "AbortError") return;
    }
  }
  saveFile(file, file.name);
}

site.addEventListener("click", async event => {
  const name = targetOf(event).closest("[data-picture]")?.getAttribute("data-picture");
  const image = /** @type {HTMLImageElement | null} */ (one("#result-picture"));
  if (!name || !image || sending) return;
  sending = true;
  try {
    await shareOrSave(await asPng(image, name));
  } finally {
    sending = false;
  }
});
