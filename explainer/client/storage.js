// The one reader of the browser's storage, which may be blocked, full or corrupt. That costs only what it would have
// remembered.

const MAX_DEPTH = 16;
const MAX_NAMES = 100; // that are read from a record which is too large
/** @type {Room} */
const MEMORY = { characters: 300_000, parts: 10_000 };
const fallback = new Map();

/** @param {unknown} value @returns {value is Record<string, unknown>} */
export const isRecord = value => Boolean(value) && typeof value === "object" && !Array.isArray(value);

/** Counted as the server counts a message's. @param {string} json */
export const partsOf = json => json.length - json.replace(/[,\]}]+/g, "").length;

/** The share of the room that a value takes. @param {unknown} value @param {Room} room */
function share(value, room) {
  const json = JSON.stringify(value);
  return Math.max(json.length / room.characters, partsOf(json) / room.parts);
}

/** @param {unknown} value @returns {unknown} with null for what lies too deep */
function shallow(value, depth = 0) {
  if (!value || typeof value !== "object") return value;
  if (depth === MAX_DEPTH) return null;
  if (Array.isArray(value)) return value.map(inner => shallow(inner, depth + 1));
  return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, shallow(inner, depth + 1)]));
}

/**
 * Without the lists and texts that make it too large. Smaller entries get their room first, at every depth.
 * @param {Record<string, unknown>} record @param {Room} room @returns {Record<string, unknown>}
 */
export function fitted(record, room = MEMORY, free = 1) {
  if (share(record, room) <= free) return record;
  const sized = Object.entries(record).map(entry => ({ entry, size: share(entry, room) }));
  const fitting = [];
  for (const { entry, size } of sized.sort((a, b) => a.size - b.size).slice(-MAX_NAMES)) {
    const [name, value] = entry;
    const trimmed = size > free && isRecord(value) ? [name, fitted(value, room, free - share([name], room))] : entry;
    if (share(trimmed, room) > free) continue;
    free -= share(trimmed, room);
    fitting.push(trimmed);
  }
  return Object.fromEntries(fitting);
}

/** @param {StorageArea} area @param {string} key @param {Room} [room] @returns {Record<string, unknown>} */
export function recall(area, key, room) {
  try {
    const value = shallow(JSON.parse(fallback.get(key + area) ?? window[area].getItem(key)));
    return isRecord(value) ? fitted(value, room) : {};
  } catch {
    return {};
  }
}

/**
 * What the browser refuses still lasts as long as the tab. What `recall` would not give back whole is not written.
 * @param {StorageArea} area @param {string} key @param {object} value @returns {boolean} whether it was stored
 */
export function store(area, key, value, room = MEMORY) {
  if (share(value, room) > 1) return false;
  const text = JSON.stringify(value);
  try {
    window[area].setItem(key, text);
    fallback.delete(key + area);
  } catch {
    fallback.set(key + area, text);
  }
  return !fallback.has(key + area);
}
