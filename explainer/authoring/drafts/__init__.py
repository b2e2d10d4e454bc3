"""A lesson in progress, with no file on disk and no Streamlit: what the notebook edits."""
