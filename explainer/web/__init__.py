"""How a page reaches a browser: HTTP routes, Streamlit, and the script and stylesheets."""
