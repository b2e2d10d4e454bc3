"""The paths that Streamlit's own server answers."""

# By first segment. One that is missing here gets our "not found" page, which none of our own pages depends on.
STREAMLITS_OWN = frozenset(
    {"_stcore", "media", "component", "static", "app", "auth", "oauth2callback"}
    | {"index.html", "favicon.png", "manifest.json"}
)
