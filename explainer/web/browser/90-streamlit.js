// Streamlit carries the messages; the page, its styles, its title and the history are ours.
history.pushState = history.replaceState = () => {};

function keepStreamlitOut() {
  for (const sheet of document.querySelectorAll("style[data-emotion], link[rel=stylesheet]:not([data-ours])")) {
    if (sheet.media !== "not all") sheet.media = "not all";
  }
  if (document.title !== title) document.title = title;
  for (const part of [site, overlay]) {
    for (const name of ["inert", "aria-hidden"]) part.removeAttribute(name); // set by its connection dialog
  }
}

const watcher = new MutationObserver(keepStreamlitOut);
watcher.observe(document.head, { childList: true, subtree: true });
for (const part of [site, overlay]) watcher.observe(part, { attributeFilter: ["inert", "aria-hidden"] });
keepStreamlitOut();

window.explainer = {
  // The component calls this after every run of the script, so also after a reconnect.
  attach(sendThroughStreamlit, reply) {
    socket = sendThroughStreamlit;
    socketWorks = true;
    site.dataset.connected = "";
    if (!site.firstChild) {
      paint(reply);
      start();
    } else if (reply) {
      receive(reply);
    }
  },
};

if (hasRoutes) {
  window.__streamlit = {
    BACKEND_BASE_URL: root.href,
    HOST_CONFIG: { allowedOrigins: [location.origin], useExternalAuthToken: false, blockErrorDialogs: true },
  };
  settle(false);
  start();
  const load = () => document.head.append(element("script", { type: "module", src: site.dataset.streamlit }));
  if (document.readyState === "complete") load();
  else addEventListener("load", load);
}
