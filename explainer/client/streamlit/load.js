// Starts Streamlit behind a page that is already drawn. If that fails, taps keep going over plain HTTP.
import { root } from "../address.js";
import { element } from "../elements.js";

export async function loadStreamlit() {
  const frontPage = await fetch(new URL("index.html", root))
    .then(response => response.text())
    .catch(() => "");
  const script = new DOMParser().parseFromString(frontPage, "text/html").querySelector("script[type=module][src]");
  const src = script?.getAttribute("src");
  if (!src) return console.warn("Streamlit's script was not found, so taps go over plain HTTP.");
  const HOST_CONFIG = { allowedOrigins: [location.origin], useExternalAuthToken: false, blockErrorDialogs: true };
  Object.assign(window, { __streamlit: { BACKEND_BASE_URL: root.href, HOST_CONFIG } });
  document.body.append(element("div", { id: "root" }));
  document.head.append(element("script", { type: "module", src }));
}
