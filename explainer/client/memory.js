// What pages have asked this browser to remember. It is sent with every message.
import { fitted, isRecord, recall, store } from "./storage.js";

const KEY = "explainer";

/** @param {string} name */
export const isForTab = name => name.startsWith("tab.");

export const memory = () => fitted({ ...recall("localStorage", KEY), ...recall("sessionStorage", KEY) });

/**
 * Preserves what another tab has stored in the parts that this one left alone. A record with no record inside it, such as
 * a sheet's address, is one part.
 * @param {unknown} read @param {unknown} written @param {unknown} now @returns {unknown}
 */
function merged(read, written, now) {
  if (now !== undefined && JSON.stringify(read) === JSON.stringify(written)) return now;
  if (!isRecord(read) || !isRecord(written) || !isRecord(now) || !Object.values(written).some(isRecord)) return written;
  return Object.fromEntries(Object.keys(written).map(name => [name, merged(read[name], written[name], now[name])]));
}

/**
 * @param {Record<string, unknown>} values
 * @param {Record<string, unknown>} [read] the memory that they were worked out from
 * @returns {boolean | undefined} whether those that should outlast the tab were stored, if there are any
 */
export function remember(values, read = {}) {
  let lasting;
  for (const [name, value] of Object.entries(values)) {
    const area = isForTab(name) ? "sessionStorage" : "localStorage";
    const now = recall(area, KEY);
    const stored = store(area, KEY, fitted({ ...now, [name]: merged(read[name], value, now[name]) }));
    if (!isForTab(name)) lasting = stored; // a later write holds the earlier ones too
  }
  return lasting;
}
