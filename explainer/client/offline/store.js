// The offline copy. Each version has its own cache, and counts only once its manifest is stored, which is done last.
import { root } from "../address.js";
import { inKakaoTalk } from "../kakao.js";
import { eachFile, fetchFile } from "./download.js";

const KEPT = `kept ${root}`;
const COPY = `copy ${root} `;
const MANIFEST = new URL("copy/manifest.json", root);

/** Browsers give none of these over plain HTTP, and some none in a private window. KakaoTalk's storage is its own. */
export const canKeep = Boolean(navigator.serviceWorker && window.caches && navigator.locks) && !inKakaoTalk;

/** @returns {Promise<Manifest | undefined>} nothing if the browser has dropped any of its files */
export async function keptManifest() {
  try {
    const kept = await (await caches.match(MANIFEST, { cacheName: KEPT }))?.json();
    const whole = kept && (await (await caches.open(COPY + kept.version)).keys()).length >= kept.files.length;
    return whole ? kept : undefined;
  } catch {
    return undefined;
  }
}

/** Keeps a version's files for as long as this tab is open. @param {Manifest} manifest */
export function hold({ version }) {
  if (canKeep) navigator.locks.request(COPY + version, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
}

/** Deletes the other versions, except those that a tab holds. @param {(Manifest | undefined)[]} wanted */
export async function sweep(...wanted) {
  for (const name of await caches.keys()) {
    if (!name.startsWith(COPY) || wanted.some(manifest => name === COPY + manifest?.version)) continue;
    await navigator.locks.request(name, { ifAvailable: true }, lock => lock && caches.delete(name));
  }
}

/** Resolves once the service worker answers for this tab. */
export async function register() {
  await navigator.serviceWorker.register(new URL("service-worker.js", root));
  const { active } = await navigator.serviceWorker.ready;
  if (navigator.serviceWorker.controller) return;
  active?.postMessage("claim");
  await new Promise(resolve => navigator.serviceWorker.addEventListener("controllerchange", resolve));
}

/** @param {Blob} blob */
async function sha256(blob) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()));
  return Array.from(digest, byte => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Fetches only what neither an interrupted download nor the older copy holds.
 * @param {Manifest} manifest @param {(done: number, total: number) => void} progress
 */
export async function store(manifest, progress) {
  hold(manifest);
  const older = await keptManifest();
  await sweep(manifest, older);
  const cache = await caches.open(COPY + manifest.version);
  /** @param {CopyFile} file @param {(bytes: number) => void} count */
  async function get(file, count) {
    const url = new URL(file.url, root);
    if (await cache.match(url)) return count(file.size);
    const twin = older?.files.find(other => other.sha256 === file.sha256);
    const held = twin && (await caches.match(new URL(twin.url, root), { cacheName: COPY + older?.version }));
    if (held) return cache.put(url, held).then(() => count(file.size));
    const blob = await fetchFile(file, count, "no-cache");
    if ((await sha256(blob)) !== file.sha256) throw new Error(`${file.url} belongs to another version`);
    await cache.put(url, new Response(blob));
  }
  await eachFile(manifest.files, get, progress);
  await (await caches.open(KEPT)).put(MANIFEST, new Response(JSON.stringify(manifest)));
  await sweep(manifest);
}

/** Sheets and progress are stored elsewhere, and stay. */
export async function remove() {
  await caches.delete(KEPT);
  for (const name of await caches.keys()) if (name.startsWith(COPY)) await caches.delete(name);
  const registration = await navigator.serviceWorker.getRegistration(root);
  if (registration?.scope === root.href) await registration.unregister();
}
