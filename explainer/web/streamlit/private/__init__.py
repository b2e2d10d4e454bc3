"""All that leans on parts of Streamlit that it does not promise to keep. docs/streamlit.md lists them."""
