// Asks Python through the Streamlit component, over Streamlit's WebSocket.
import { site } from "../elements.js";
import { receive } from "../queue.js";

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

/** @type {Transport} */
export function overStreamlit(message, tries) {
  if (tries > 1) answering = false;
  send?.({ ...message, tries }); // Streamlit sends only what has changed
  return answering;
}
