// Decides when the offline copy is fetched, and when its worker answers. A tab runs one version for as long as it is open.
import { here, root } from "../address.js";
import { canUnpack, element, one, serverless, site, targetOf, unfit } from "../elements.js";
import { inKakaoTalk, openOutside } from "../kakao.js";
import { bestLanguage, languages } from "../language.js";
import { say, showOffline } from "../notices.js";
import { switchTo } from "../queue.js";
import { overHttp } from "../transports/http.js";
import { headStart, index } from "../transports/prerendered.js";
import { showDocument, startWorker } from "../transports/worker.js";
import { eachFile, fetchFile, fetchManifest, sizeOf } from "./download.js";
import { drawStatus, setLasting, setProgress, setStarting, setState, wording } from "./status.js";
import { canKeep, hold, keptManifest, register, remove, store, sweep } from "./store.js";

const html = document.documentElement;
const RETRY = { preparing: 2000, cut: 8000 }; // ms
const NOT_KEPT = !canUnpack ? "too_old" : inKakaoTalk ? "in_app" : canKeep ? "none" : "cannot";
// An icon on the home screen may have storage of its own, and is expected to open with no signal.
const isApp = matchMedia("(display-mode: standalone)").matches || ("standalone" in navigator && navigator.standalone);

/** @type {Manifest | undefined} */
let kept;
/** @type {"" | "starting" | "running"} */
let worker = "";
let wanted = false; // the person has asked for the copy, or has opened a page that does
let removed = false;
let turn = Promise.resolve();
let timer = 0;

const savesData = () => /** @type {{ connection?: { saveData?: boolean } }} */ (navigator).connection?.saveData;

/** A worker of another release would draw pages that this tab's script and styles don't fit. @param {Manifest} manifest */
const fits = manifest => manifest.assets === html.dataset.assets;

/** @param {Manifest} manifest */
async function run(manifest) {
  if (worker || !fits(manifest)) return;
  worker = "starting";
  try {
    await startWorker(manifest);
    worker = "running";
  } catch (cause) {
    console.warn("The worker did not start:", cause);
    worker = "";
    setState("broken", true);
    if (serverless && !("static" in html.dataset)) switchTo(overHttp);
  }
  setStarting(false);
}

/** With nowhere to keep it, Python comes through the browser's own cache, and lasts as long as the tab. @param {Manifest} manifest */
async function runUnkept(manifest) {
  if (worker) return;
  const files = manifest.files.filter(file => file.url.startsWith(manifest.worker.replace(/[^/]*$/, "")));
  const needed = files.filter(file => !file.url.endsWith(".txt"));
  await eachFile(needed, (file, count) => fetchFile(file, count, "default"), setProgress, 2); // pages get the rest
  await run(manifest);
}

/** @param {Manifest} manifest @returns {Promise<string>} the state that it ends in */
async function keep(manifest) {
  const allowed = () =>
    register().then(
      () => true,
      () => false,
    );
  if (!canKeep || !(await allowed())) return "tab_only";
  try {
    await store(manifest, setProgress);
  } catch (error) {
    const { name, cause } = /** @type {Error} */ (error);
    if (name === "QuotaExceededError") return "full";
    if (cause === 403 || cause === 404) return "tab_only"; // the host lacks a file, which Python may not need
    throw error;
  }
  kept = manifest;
  return "ready";
}

/** @param {"preparing" | "unavailable" | "cut"} cause */
function failed(cause) {
  if (kept && serverless) run(kept);
  if (!kept) setState(cause, wanted && cause !== "preparing");
  if (cause !== "unavailable" && (!kept || cause === "preparing" || (serverless && !worker)))
    timer = setTimeout(update, RETRY[cause]);
}

async function bringUpToDate() {
  clearTimeout(timer);
  if (!canUnpack) return;
  const newest = await fetchManifest();
  if (typeof newest === "string") return failed(newest);
  if (serverless && !worker && !fits(newest)) return void (kept && fits(kept) ? run(kept) : setState("broken"));
  if (newest.version === kept?.version) return void run(kept);
  if (!kept) setProgress(0, sizeOf(newest.files));
  try {
    if (wanted || (kept && !savesData())) {
      if (!kept) setState("fetching");
      const [first, state] = [!kept, await keep(newest)];
      if (state === "ready" && worker && !first) say(wording("updated")); // this tab stays with the older one
      if (state === "ready") run(newest);
      else if (!kept || serverless) await runUnkept(newest);
      if (state === "ready" || (!kept && worker)) setState(state, first);
      if (state === "ready") setProgress(sizeOf(newest.files), sizeOf(newest.files));
      return;
    }
    if (!kept) setState(NOT_KEPT);
    if (serverless) await runUnkept(newest);
    if (!kept) setProgress(sizeOf(newest.files), sizeOf(newest.files));
  } catch {
    failed("cut");
  }
}

/** @param {() => Promise<void>} job */
function inTurn(job) {
  turn = turn.then(job).catch(console.warn);
}

const update = () => inTurn(bringUpToDate);

async function findKept() {
  kept = canKeep ? await keptManifest() : undefined;
  if (!kept) return setState(NOT_KEPT);
  setProgress(sizeOf(kept.files), sizeOf(kept.files));
  hold(kept);
  if (serverless && (!index || index.copy === kept.version)) run(kept); // otherwise a newer one is tried first
  if (!navigator.serviceWorker.controller) await register().catch(() => {});
  setLasting(await navigator.storage?.persisted?.().catch(() => false));
  setState("ready");
  await sweep(kept);
}

function offerHomeScreen() {
  const href = `${root}copy/app-${html.lang}.json`;
  if (html.dataset.offline !== "ready" || document.querySelector(`link[rel=manifest][href="${href}"]`)) return;
  for (const old of document.querySelectorAll("link[rel=manifest], link[rel=apple-touch-icon]")) old.remove();
  document.head.append(
    element("link", { rel: "manifest", href }),
    element("link", { rel: "apple-touch-icon", href: `${root}art/app/192.png` }),
  );
}

let askedToLast = false;
/** Unless it agrees, the browser may clear the copy, the sheets and the box. */
function askToLast() {
  askedToLast = true;
  navigator.storage?.persist?.().then(setLasting, () => {});
}

let sized = false;
function onPage() {
  if (index && !site.hasAttribute("data-busy")) setStarting(false);
  drawStatus();
  offerHomeScreen();
  const starts = !wanted && !removed && (isApp || (one("[data-keeps]") && !savesData()));
  if (!askedToLast && (starts || one("[data-lasting]"))) askToLast();
  const needsSize = !sized && one("[data-copy-status]");
  wanted ||= Boolean(starts);
  sized ||= Boolean(needsSize);
  if (starts || needsSize) update();
}

/** @param {MouseEvent} event */
function onClick(event) {
  const asked = targetOf(event).closest("[data-keep]")?.getAttribute("data-keep");
  if (!asked) return;
  if (inKakaoTalk) return openOutside(location.href);
  [wanted, removed] = [asked === "start", asked !== "start"];
  if (wanted) {
    askToLast();
    return update();
  }
  inTurn(async () => {
    await remove();
    kept = undefined;
    setState("none");
  });
}

/** The offline copy takes over from a server that doesn't answer. @param {Event} event */
function onUnanswered(event) {
  if (kept && html.dataset.offline !== "broken") run(kept);
  if (!worker && !(serverless && html.dataset.offline !== "broken" && html.dataset.offline !== "cut")) return;
  event.preventDefault();
  showOffline();
  if (worker !== "running") setStarting(true);
}

function awaitWorker() {
  html.lang = bestLanguage(new URLSearchParams(location.search).get("lang"));
  setStarting(!index);
  site.addEventListener("painted", () => {
    if (one("[data-document]")) showDocument({ url: here(), languages: languages(), origin: root.href });
  });
}

if (html.dataset.assets && !unfit) {
  if (serverless) awaitWorker();
  inTurn(findKept);
  inTurn(async () => (kept ? undefined : headStart));
  inTurn(async () => (kept || serverless ? bringUpToDate() : undefined));
  onPage();
  site.addEventListener("painted", onPage);
  site.addEventListener("click", onClick);
  site.addEventListener("unanswered", onUnanswered);
  addEventListener("online", () => (wanted || kept || serverless) && update());
  new MutationObserver(offerHomeScreen).observe(html, { attributeFilter: ["data-offline"] });
}
