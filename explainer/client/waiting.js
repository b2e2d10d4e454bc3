// Ops that have not been answered are stored by the address that they were made at, so that they outlast the tab.
// Once another tab has sent them, their entry only says which address they led to.
import { isRecord, recall, store } from "./storage.js";

const KEY = "explainer.waiting";
const LIFETIME = 7 * 24 * 3600 * 1000; // ms

let own = ""; // the name of this tab's entry

/** @param {string} address */
const plain = address => address.replace(/^\.\//, "");

/** A name is the address, and after a "#" what tells two tabs at one address apart. @returns {Waiting[]} oldest first */
function stored() {
  return Object.entries(recall("localStorage", KEY))
    .flatMap(([name, entry]) => {
      if (!isRecord(entry) || !Array.isArray(entry.ops) || !(Date.now() - Number(entry.time) < LIFETIME)) return [];
      const from = typeof entry.from === "string" ? entry.from : name.split("#")[0];
      return [{ name, from, ops: entry.ops.filter(Array.isArray), time: Number(entry.time) }];
    })
    .sort((a, b) => a.time - b.time);
}

/** @param {string} name @param {Waiting} [entry] none removes it @returns {boolean} whether it was stored */
function write(name, entry) {
  const entries = [...stored().filter(other => other.name !== name), ...(entry ? [entry] : [])];
  return store("localStorage", KEY, Object.fromEntries(entries.map(({ name, ...rest }) => [name, rest])));
}

/** @param {string} address */
const leftAt = address => stored().find(({ name }) => name !== own && name.split("#")[0] === plain(address));

/** Makes what was left at this address this tab's own. @param {string} address */
export function adopt(address) {
  const left = leftAt(address);
  own = left?.name ?? own;
  return left;
}

/** An op, such as Undo, has led back to this address, so it no longer stands for a later one. @param {string} address */
export function backAt(address) {
  const left = leftAt(address);
  if (left && !left.ops.length) write(left.name);
}

/**
 * @param {string} address @param {string[][]} ops @param {string} [from] where they apply, if not at that address
 * @returns {boolean} whether they were stored
 */
export function storeWaiting(address, ops, from = address) {
  if (!ops.length) return true;
  own ||= plain(address) + (leftAt(address) ? `#${Math.random().toString(36).slice(2)}` : "");
  return write(own, { name: own, from, ops, time: Date.now() });
}

export function clearWaiting() {
  if (own) write(own);
  own = "";
}

/** The oldest ops that another tab, or an earlier visit, has not had answered. */
export const leftUnsent = () => stored().find(({ name, ops }) => name !== own && ops.length);

/**
 * @param {Waiting} left @param {number} count how many of its ops are done with @param {string} url where they led
 * @returns {boolean} false if its own tab is still open, and has gone on meanwhile
 */
export function markSent(left, count, url) {
  if (!stored().some(({ name, time, from }) => name === left.name && time === left.time && from === left.from))
    return false;
  const ops = left.ops.slice(count);
  write(left.name, ops.length || plain(url) !== left.name ? { ...left, from: url, ops } : undefined);
  return true;
}
