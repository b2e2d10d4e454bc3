"""`streamlit run streamlit_app.py` serves the same site as `explainer`."""

import streamlit as st

from explainer.web.streamlit.app import prepare

app = st.App(**prepare(st.get_option("server.baseUrlPath")))  # Streamlit looks for this very call
