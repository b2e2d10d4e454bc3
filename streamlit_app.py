"""`streamlit run streamlit_app.py` serves the same site as `explainer`."""

import streamlit as st

from explainer.server.app import prepare
from explainer.server.script import use_environment_or_exit

# Streamlit looks for this very call.
app = st.App(**prepare(use_environment_or_exit(), st.get_option("server.baseUrlPath")))
