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

/** @param {Store} store @param {string} key @param {object} value @returns {boolean} whether it was stored */
export function keep(store, key, value) {
  const text = JSON.stringify(value);
  try {
    window[store].setItem(key, text);
    fallback.delete(key);
  } catch {
    fallback.set(key, text);
  }
  return !fallback.has(key);
}

/** @param {Store} store */
function stored(store) {
  const found = recall(store, "explainer");
  return JSON.stringify(found).length <= MAX_MEMORY ? found : {};
}

export const memory = () => ({ ...stored("localStorage"), ...stored("sessionStorage") });

/** @param {unknown} value @returns {value is Record<string, unknown>} */
const isRecord = value => Boolean(value) && typeof value === "object" && !Array.isArray(value);

/**
 * Keeps what another tab has stored in the parts that this one left alone. A record with no record inside it, such as
 * a sheet's address, is one part.
 * @param {unknown} read @param {unknown} written @param {unknown} now @returns {unknown}
 */
function merged(read, written, now) {
  if (now !== undefined && JSON.stringify(read) === JSON.stringify(written)) return now;
  if (!isRecord(read) || !isRecord(written) || !isRecord(now) || !Object.values(written).some(isRecord)) return written;
  return Object.fromEntries(Object.keys(written).map(name => [name, merged(read[name], written[name], now[name])]));
}

/**
 * @param {Record<string, unknown>} values A name that starts with "tab." is for this tab alone.
 * @param {Record<string, unknown>} [read] the memory that they were worked out from
 */
export function remember(values, read = {}) {
  for (const [name, value] of Object.entries(values)) {
    const store = name.startsWith("tab.") ? "sessionStorage" : "localStorage";
    const now = stored(store);
    keep(store, "explainer", { ...now, [name]: merged(read[name], value, now[name]) });
  }
}
