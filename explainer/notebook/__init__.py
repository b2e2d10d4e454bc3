"""`/notebook`: ordinary Streamlit pages, on its public API only."""
