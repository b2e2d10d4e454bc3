// Starts the site. The server has sent the page drawn, or an export has it, or a worker will draw it,
// or streamlit/transport.js brings it.
import { tidyAddress } from "./address.js";
import { serverless, site, unfit } from "./elements.js";
import { settle } from "./focus.js";
import { returning, watchHistory } from "./history.js";
import { yieldToLink } from "./language.js";
import { start } from "./queue.js";
import { listenForTaps } from "./taps.js";
import { overHttp } from "./transports/http.js";
import { index, overPrerendered } from "./transports/prerendered.js";

function begin() {
  if (serverless) tidyAddress();
  listenForTaps();
  watchHistory();
  if (!returning) yieldToLink();

  if (serverless) {
    start(index ? overPrerendered : undefined, Boolean(index)); // offline/keeper.js brings the worker
  } else if (site.firstChild) {
    settle(false, { popped: returning });
    start(overHttp);
  }
}

if (!unfit) begin();
