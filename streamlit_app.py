"""`streamlit run streamlit_app.py` serves the same site as `explainer`."""

import streamlit as st

from explainer.web.streamlit.app import prepare
from explainer.web.streamlit.script import use_environment_or_exit

# Streamlit looks for this very call.
app = st.App(**prepare(use_environment_or_exit(), st.get_option("server.baseUrlPath")))
