// The component of streamlit_plain.py. It draws nothing: it loads the site, and hands it each reply and a way to send.

/** @typedef {{ reply: Reply, script?: string, stylesheet?: string }} Delivery */

/** @param {{ data: [Delivery], setStateValue: (name: string, value: object) => void }} component */
export default function ({ data: [{ reply, script, stylesheet }], setStateValue }) {
  if (!window.explainerDelivers) {
    const style = Object.assign(document.createElement("style"), { textContent: stylesheet });
    document.head.append(style, Object.assign(document.createElement("script"), { textContent: script }));
  }
  window.explainerDelivers?.(reply, message => setStateValue("message", message));
}
