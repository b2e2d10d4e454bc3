// Asks Python through the Streamlit component, over Streamlit's WebSocket.

import { site } from "../elements.js";
import { receive } from "../queue.js";
import { socketIsOpen } from "../streamlit/socket.js";
import { underWay } from "./http.js";

const SLOWEST = 5; // tries; a socket that stays silent for longer has died unnoticed
const sentAt = new WeakMap();

/** @type {((message: object) => void) | undefined} */
let send;
let answering = false;

/**
 * The component calls this after every run of the script, so also after a reconnect.
 * @param {(message: object) => void} sender
 * @param {Reply} [reply]
 */
export function attach(sender, reply) {
  send = sender;
  answering = true;
  site.dataset.connected = "";
  if (reply) receive(reply);
}

/** A slow answer is waited for, so that a tap is not computed again on another channel. @type {Transport} */
export function overStreamlit(message, tries) {
  const waited = tries - (sentAt.get(message) ?? tries);
  if (!navigator.onLine || (waited && (waited > SLOWEST || !socketIsOpen()))) answering = false;
  if (underWay.has(message)) return false;
  if (answering ? !waited : tries > 1) {
    sentAt.set(message, tries);
    send?.({ ...message, tries }); // Streamlit sends only what has changed
  }
  return answering;
}
