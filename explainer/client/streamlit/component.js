// The Streamlit component. It draws nothing: it hands the page a way to send, and each reply.

/** @typedef {{ reply?: Reply, script?: string, stylesheet?: string, drawnAt?: string }} Delivery */

/** @param {{ data: [Delivery], setStateValue: (name: string, value: object) => void }} component */
export default function ({ data: [{ reply, script, stylesheet, drawnAt }], setStateValue }) {
  if (!window.explainer) {
    if (drawnAt) return location.replace(drawnAt + location.search); // reached from Streamlit's own front page
    const style = Object.assign(document.createElement("style"), { textContent: stylesheet });
    style.dataset.ours = "";
    document.head.append(style, Object.assign(document.createElement("script"), { textContent: script }));
  }
  window.explainer.attach(message => setStateValue("message", message), reply);
}
