"""The site, with a page of Streamlit's own widgets at /ordinary."""

import streamlit as st
from PIL import Image

from explainer.options import Options
from explainer.server.app import prepare
from explainer.server.script import ORDINARY_PAGES


def ordinary():
    players = st.number_input("Players", value=3)
    st.text(f"{players} at the table")
    st.image(Image.new("RGB", (40, 30), "teal"))
    st.download_button("Save", f"players = {players}", "table.toml", type="primary")
    if upload := st.file_uploader("Open"):
        st.text(upload.getvalue().decode())


ORDINARY_PAGES["ordinary"] = ordinary
app = st.App(**prepare(Options()))
