// The browser's storage may be blocked, full or corrupt. That costs only what it would have remembered.
const MAX_MEMORY = 300_000; // characters
const fallback = new Map();

/** @param {Store} store @param {string} key @returns {Record<string, unknown>} */
export function recall(store, key) {
  try {
    const value = JSON.parse(fallback.get(key) ?? window[store].getItem(key));
    return value && typeof value === "object" && !Array.isArray(value) ? value : {};
  } catch {
    return {};
  }
}

/** @param {Store} store @param {string} key @param {object} value */
export function keep(store, key, value) {
  const text = JSON.stringify(value);
  try {
    window[store].setItem(key, text);
    fallback.delete(key);
  } catch {
    fallback.set(key, text);
  }
}

/** @param {Store} store */
function stored(store) {
  const found = recall(store, "explainer");
  return JSON.stringify(found).length <= MAX_MEMORY ? found : {};
}

export const memory = () => ({ ...stored("localStorage"), ...stored("sessionStorage") });

/** @param {Record<string, unknown>} values A name that starts with "tab." is for this tab alone. */
export function remember(values) {
  for (const [name, value] of Object.entries(values)) {
    const store = name.startsWith("tab.") ? "sessionStorage" : "localStorage";
    keep(store, "explainer", { ...stored(store), [name]: value });
  }
}
