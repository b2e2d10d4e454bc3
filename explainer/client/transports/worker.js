// Asks the same Python, in a Web Worker.
import { root } from "../address.js";
import { receive, switchTo } from "../queue.js";
import { replayTrail } from "../trail.js";

/** @type {Worker | undefined} */
let worker;
const isStatic = "static" in document.documentElement.dataset;
const asked = new WeakSet();

/** @type {Transport} */
function overWorker(message) {
  if (!asked.has(message)) worker?.postMessage({ message: { ...message, static: isStatic } });
  asked.add(message);
}

/** Resolves once it answers taps. @param {Manifest} manifest @returns {Promise<void>} */
export function startWorker(manifest) {
  return new Promise((resolve, reject) => {
    const started = new Worker(new URL(manifest.worker, root), { type: "module" });
    /** @type {(reply: Reply) => void} */
    let onReply = receive;
    /** @param {Message} message @returns {Promise<Reply>} */
    const ask = message =>
      new Promise(answered => {
        onReply = answered;
        started.postMessage({ message: { ...message, static: isStatic } });
      });
    /** @param {unknown} cause */
    const fail = cause => {
      started.terminate();
      worker = undefined;
      reject(cause);
    };
    started.onerror = event => {
      event.preventDefault();
      fail(event.message);
    };
    started.onmessage = async ({ data }) => {
      if (data.reply) onReply(data.reply);
      if (data.failed) fail(data.failed);
      if (data.document) replaceDocument(data.document.html);
      if (!data.ready) return;
      await replayTrail(ask); // prerendered pages answer meanwhile
      [worker, onReply] = [started, receive];
      switchTo(overWorker);
      resolve();
    };
  });
}

/** @param {string} html */
function replaceDocument(html) {
  document.open();
  document.write(html);
  document.close();
}

/** Puts a page that is a file of its own, as the printed sheet is, in this one's place. @param {object} asking */
export const showDocument = asking =>
  worker?.postMessage({ document: { id: "document", static: isStatic, ...asking } });
