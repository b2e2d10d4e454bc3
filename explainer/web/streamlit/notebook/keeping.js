// Copies the notebook's work to this browser, and hands it to a session that has none.
// A tab reloads into its own work (sessionStorage); a new tab starts from the latest (localStorage).

const KEY = "notebook.1";

/** @typedef {Record<string, string>} Work */

/** @param {"localStorage" | "sessionStorage"} storage @returns {Work} */
function read(storage) {
  try {
    return { ...JSON.parse(window[storage].getItem(KEY) ?? "{}") };
  } catch {
    return {};
  }
}

const stored = () => ({ ...read("localStorage"), ...read("sessionStorage") });
let known = stored();

/** @typedef {(name: string, value: unknown) => void} Send */

/** @param {{ data: [Work | null], setTriggerValue: Send, setStateValue: Send }} component */
export default function ({ data: [work], setTriggerValue, setStateValue }) {
  if (!work) return setTriggerValue("stored", known);
  const changed = Object.fromEntries(Object.entries(work).filter(([name, text]) => known[name] !== text));
  if (!Object.keys(changed).length) return;
  known = work;
  try {
    sessionStorage.setItem(KEY, JSON.stringify(work));
    localStorage.setItem(KEY, JSON.stringify({ ...read("localStorage"), ...changed }));
  } catch {
    setStateValue("refused", true);
  }
}
