"""The `st.App`: our HTTP routes, and the script that Streamlit runs."""
