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

// What pages remember under a name that starts with "tab." is for this tab alone.
const storeFor = name => (name.startsWith("tab.") ? "sessionStorage" : "localStorage");

function stored(store) {
  const found = recall(store, "explainer");
  return JSON.stringify(found).length <= MAX_MEMORY ? found : {};
}

const memory = () => ({ ...stored("localStorage"), ...stored("sessionStorage") });

function remember(values) {
  for (const [name, value] of Object.entries(values)) {
    keep(storeFor(name), "explainer", { ...stored(storeFor(name)), [name]: value });
  }
}
