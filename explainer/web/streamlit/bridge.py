"""The Streamlit app: one component, which carries site.js's messages to `site.answer` and the replies back."""

from typing import Any
from urllib.parse import urlencode

import streamlit as st

from explainer.pages.site import PATHS, answer
from explainer.web import assets

BRIDGE = """
export default function ({ data: [data], setStateValue }) {
  if (data.script && !window.explainer) {
    const style = Object.assign(document.createElement("style"), { textContent: data.stylesheet });
    style.dataset.ours = "";
    document.head.append(style, Object.assign(document.createElement("script"), { textContent: data.script }));
  }
  window.explainer.attach(message => setStateValue("message", message), data.reply);
}
"""
KEY = "bridge"


class Hosting:
    routes = False  # server.py sets it; under a plain `streamlit run`, the component has to bring everything


def _reply(path: str) -> dict[str, Any]:
    message = st.session_state.get(KEY, {}).get("message")
    if message is not None:
        return {"reply": answer(message, Hosting.routes)}
    if Hosting.routes:
        return {}
    first = {"url": f"{path}?{urlencode(st.query_params.to_dict())}", "languages": st.context.locale}
    return {"reply": answer(first, routes=False), "stylesheet": assets.stylesheet(), "script": assets.script()}


def main() -> None:
    bridge = st.components.v2.component("bridge", js=BRIDGE, isolate_styles=False)
    pages = [st.Page(lambda: None, title=path or "home", url_path=path or None, default=not path) for path in PATHS]
    path = st.navigation(pages, position="hidden").url_path

    @st.fragment
    def exchange() -> None:
        # In a list, because Streamlit imports pandas to look for data frames in anything else.
        bridge(key=KEY, data=[_reply(path)], on_message_change=lambda: None)

    exchange()
