"""The site. A page is a pure function from a Visit to HTML; only app.py and server.py know Streamlit."""
