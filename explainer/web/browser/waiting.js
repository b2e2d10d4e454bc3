// Ops that have not been answered are stored by the address that they were made at, so that they outlast the tab.
import { keep, recall } from "./storage.js";

const KEY = "explainer.waiting";
const LIFETIME = 7 * 24 * 3600 * 1000; // ms
const MAX_LENGTH = 200_000; // characters; an opened file may be longer

/** @param {string} address */
const nameOf = address => address.replace(/^\.\//, "");
const fresh = () =>
  Object.entries(/** @type {Record<string, { ops: unknown, time: number }>} */ (recall("localStorage", KEY))).filter(
    ([, left]) => Date.now() - left?.time < LIFETIME,
  );

/** @param {string} address @returns {string[][]} */
export function leftWaiting(address) {
  const ops = fresh().find(([name]) => name === nameOf(address))?.[1].ops;
  return Array.isArray(ops) ? ops.filter(Array.isArray) : [];
}

let written = false; // a tab with nothing waiting leaves another tab's ops alone

/** @param {string} address @param {string[][]} ops @returns {boolean} whether they were stored */
export function storeWaiting(address, ops) {
  if (!ops.length && !written) return true;
  written = ops.length > 0;
  if (JSON.stringify(ops).length > MAX_LENGTH) return false;
  const others = Object.fromEntries(fresh().filter(([name]) => name !== nameOf(address)));
  return keep("localStorage", KEY, written ? { ...others, [nameOf(address)]: { ops, time: Date.now() } } : others);
}
