// The two elements that we own: the page that Python draws, and what floats above it.

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Partial<HTMLElementTagNameMap[T]>} properties
 * @returns {HTMLElementTagNameMap[T]}
 */
export const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

export const site = document.getElementById("site") ?? document.body.appendChild(element("div", { id: "site" }));
/** No server is asked for this document's pages: it is from a file host, or from the offline copy. */
export const serverless = document.documentElement.matches("[data-static], [data-shell]");
/** Python can be unpacked in this browser. */
export const canUnpack = "DecompressionStream" in window;
/** Nothing can answer this document, and the warning from requirements.py says why. */
export const unfit = serverless && (!canUnpack || location.protocol === "file:");
export const overlay = document.body.appendChild(element("div", { id: "overlay" }));

/** @param {string} selector @returns {HTMLElement | null} */
export const one = selector => site.querySelector(selector);

/** @param {string} selector */
export const all = selector => /** @type {HTMLElement[]} */ ([...site.querySelectorAll(selector)]);

/** @param {Event} event */
export const targetOf = event => /** @type {HTMLElement} */ (event.target);
