// Fetches the offline copy's list of files, and the files.
import { root } from "../address.js";

const SILENCE = 20_000; // ms without a byte, after which a download counts as cut off

/** @param {CopyFile[]} files */
export const sizeOf = files => files.reduce((sum, file) => sum + file.size, 0);

/** @returns {Promise<Manifest | "preparing" | "unavailable" | "cut">} */
export async function fetchManifest() {
  try {
    const signal = AbortSignal.timeout?.(SILENCE);
    const response = await fetch(new URL("copy/manifest.json", root), { cache: "no-cache", signal });
    if (response.status === 404) return "unavailable";
    return response.status === 503 ? "preparing" : await response.json();
  } catch {
    return "cut";
  }
}

/** @param {CopyFile} file @param {(bytes: number) => void} count @param {RequestCache} cache */
export async function fetchFile(file, count, cache) {
  const stop = new AbortController();
  let timer = setTimeout(() => stop.abort(), SILENCE);
  const response = await fetch(new URL(file.url, root), { cache, signal: stop.signal, priority: "low" });
  if (!response.ok || !response.body) throw new Error(`${file.url}: ${response.status}`, { cause: response.status });
  const reader = response.body.getReader();
  const parts = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    clearTimeout(timer);
    timer = setTimeout(() => stop.abort(), SILENCE);
    parts.push(part.value);
    count(part.value.length);
  }
  clearTimeout(timer);
  return new Blob(parts, { type: response.headers.get("Content-Type") ?? "" });
}

/**
 * Works through the files, a few at a time. The first failure is thrown, once those under way have ended.
 * @param {CopyFile[]} files
 * @param {(file: CopyFile, count: (bytes: number) => void) => Promise<unknown>} get
 * @param {(done: number, total: number) => void} progress in bytes
 * @param {number} atOnce a browser opens at most six connections to a host
 */
export async function eachFile(files, get, progress, atOnce = 6) {
  const [left, total] = [[...files], sizeOf(files)];
  let done = 0;
  /** @param {number} bytes */
  const count = bytes => {
    done += bytes;
    progress(done, total);
  };
  const lane = async () => {
    try {
      for (let file = left.shift(); file; file = left.shift()) await get(file, count);
    } finally {
      left.length = 0;
    }
  };
  count(0);
  for (const end of await Promise.allSettled(Array.from({ length: atOnce }, lane)))
    if (end.status === "rejected") throw end.reason;
}
