"""The baseline: a stock Streamlit page with one button."""

import streamlit as st

if st.button("Tap"):
    st.session_state.taps = st.session_state.get("taps", 0) + 1
st.text(f"taps: {st.session_state.get('taps', 0)}")
