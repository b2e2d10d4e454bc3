"""The site, with a page of Streamlit's own widgets at /ordinary."""

import streamlit as st
from PIL import Image

from explainer.web.options import Options
from explainer.web.streamlit.app import prepare
from explainer.web.streamlit.script import ORDINARY_PAGES


def ordinary():
    players = st.number_input("Players", value=3)
    st.text(f"{players} at the table")
    st.image(Image.new("RGB", (40, 30), "teal"))
    st.download_button("Save", f"players = {players}", "table.toml", type="primary")
    if upload := st.file_uploader("Open"):
        st.text(upload.getvalue().decode())


ORDINARY_PAGES["ordinary"] = ordinary
app = st.App(**prepare(Options()))
