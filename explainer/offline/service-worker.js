// Gives pages and files from the offline copy. It only reads: client/offline/store.js fills the caches, and names the
// one that is whole. So this script is the same for every release.
const worker = /** @type {any} */ (self); // the type checker knows only a window
const ROOT = worker.registration.scope;
const PATIENCE = 2000; // ms that a page may take to come from the network

/** @returns {Promise<Manifest | undefined>} */
async function keptManifest() {
  return (await caches.match(`${ROOT}copy/manifest.json`, { cacheName: `kept ${ROOT}` }))?.json();
}

/** @param {Manifest} kept @param {string} url */
const keptFile = (kept, url) => caches.match(url, { cacheName: `copy ${ROOT} ${kept.version}` });

/** The network's page is already drawn, and the newest. @param {Request} request @param {string} path */
async function page(request, path) {
  const kept = await keptManifest();
  const name = path.replace(/\/?(index\.html)?$/, "");
  const listed = kept?.files.find(({ url }) => url.startsWith(path.includes("/") ? "copy/folder-shell" : "copy/shell"));
  const shell = listed && kept?.pages.includes(name) && (await keptFile(kept, ROOT + listed.url));
  if (!shell) return fetch(request);
  const late = new Promise(resolve => setTimeout(resolve, PATIENCE));
  const drawn = await Promise.race([fetch(request, { cache: "no-cache" }).catch(() => null), late]);
  if (drawn instanceof Response && drawn.status < 400) return drawn;
  return new Response(shell.body, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/** An open tab may still ask for an older copy's files, which have their version in their address. @param {Request} request */
async function file(request) {
  const kept = await keptManifest();
  return (kept && ((await keptFile(kept, request.url)) ?? (await caches.match(request.url)))) ?? fetch(request);
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (/** @type {any} */ event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(ROOT)) return;
  const [path] = request.url.slice(ROOT.length).split(/[?#]/);
  if (request.mode === "navigate") event.respondWith(page(request, path));
  else if (request.cache !== "no-cache" && /^(art\/|copy\/|\w+\.(css|js)$)/.test(path))
    event.respondWith(file(request));
});
