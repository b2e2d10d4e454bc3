// The browser's storage may be blocked, full or corrupt. That costs only what it would have remembered.
const fallback = new Map();

function recall(store, key) {
  let text;
  try {
    text = window[store].getItem(key);
  } catch {}
  try {
    const value = JSON.parse(fallback.get(key) ?? text);
    return value && typeof value === "object" && !Array.isArray(value) ? value : {};
  } catch {
    return {};
  }
}

function keep(store, key, value) {
  const text = JSON.stringify(value);
  try {
    window[store].setItem(key, text);
    fallback.delete(key);
  } catch {
    fallback.set(key, text);
  }
}

const MAX_MEMORY = 300_000; // characters

function memory() {
  const found = recall("localStorage", "explainer");
  return JSON.stringify(found).length <= MAX_MEMORY ? found : {};
}

function remember(values) {
  if (Object.keys(values).length) keep("localStorage", "explainer", { ...memory(), ...values });
}
