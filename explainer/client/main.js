// Starts the site. The server has sent the page drawn, or a worker will draw it, or the host has no routes and the
// component brings it.

import { tidyAddress } from "./address.js";
import { serverless, site } from "./elements.js";
import { settle } from "./focus.js";
import { returning, watchHistory } from "./history.js";
import { yieldToLink } from "./language.js";
import { loadMore } from "./more.js";
import { paint } from "./paint.js";
import { start } from "./queue.js";
import { loadStreamlit } from "./streamlit/load.js";
import { restrainStreamlit } from "./streamlit/restrain.js";
import { listenForTaps } from "./taps.js";
import { overHttp, overHttpFirst } from "./transports/http.js";
import { attach, overStreamlit } from "./transports/streamlit.js";

if (serverless) tidyAddress();
listenForTaps();
if (!serverless) restrainStreamlit();
watchHistory();
if (!returning) yieldToLink();

window.explainer = {
  attach(send, reply) {
    attach(send, reply);
    if (site.firstChild || !reply) return;
    paint(reply);
    start([overStreamlit]);
  },
};

if (serverless) {
  start([]); // copy/keeper.js brings the worker
} else if (site.firstChild) {
  if (navigator.serviceWorker?.controller) loadMore(); // the kept copy can answer here too
  settle(false, { popped: returning });
  start([overHttpFirst, overStreamlit, overHttp]);
  if (document.readyState === "complete") loadStreamlit();
  else addEventListener("load", loadStreamlit);
}
