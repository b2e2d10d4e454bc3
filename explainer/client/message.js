// Builds messages that the server will take. With the memory at its largest, they stay within the limits in routes.py.

import { root } from "./address.js";
import { outerAddress } from "./cloud.js";
import { languages } from "./language.js";
import { memory } from "./memory.js";
import { partsOf } from "./storage.js";

export const MAX_OPS = 25;
const MAX_BYTES = 1_500_000; // of the ops together: room for a 1 MB file in base64
const MAX_PARTS = 20_000;

/** The share of a message that an op takes. A file goes alone. @param {string[]} op */
function share(op) {
  const json = `${JSON.stringify(op)},`;
  return Math.max(new TextEncoder().encode(json).length / MAX_BYTES, partsOf(json) / MAX_PARTS, +(op[0] === "file"));
}

/** @param {string[]} op */
export const isSendable = op => share(op) <= 1;

/** With as many of the first ops as fit. @param {string} url @param {string[][]} ops @returns {Message} */
export function messageTo(url, ops) {
  let [count, free] = [0, 1];
  for (; count < ops.length; count++) {
    free -= share(ops[count]);
    if (count && free < 0) break;
  }
  return {
    id: Math.random().toString(36).slice(2),
    url,
    ops: ops.slice(0, count),
    memory: memory(),
    languages: languages(),
    origin: outerAddress(root),
  };
}
