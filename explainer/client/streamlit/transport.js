// For streamlit_plain.py alone: asks Python through the component, over Streamlit's WebSocket.
import { site } from "../elements.js";
import { paint } from "../paint.js";
import { receive, start } from "../queue.js";
import { restrainStreamlit } from "./restrain.js";

const SEND_EVERY = 3; // tries; Streamlit doesn't say whether a message was lost with its socket

/** @type {(message: object) => void} */
let send;

/** @type {Transport} */
function overStreamlit(message, tries) {
  if (tries % SEND_EVERY === 1) send({ ...message, tries }); // Streamlit sends only what has changed
}

restrainStreamlit();

// The component calls this after every run of the script, so also after a reconnect.
window.explainerDelivers = (reply, sender) => {
  send = sender;
  if (site.firstChild) return receive(reply);
  paint(reply);
  start(overStreamlit);
};
