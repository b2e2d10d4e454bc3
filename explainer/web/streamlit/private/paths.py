"""The paths that Streamlit's own server answers."""

# By first segment. One that is missing here gets our "not found" page, which none of our own pages depends on.
STREAMLITS_OWN = frozenset(
    {"_stcore", "media", "component", "static", "app", "auth", "oauth2callback"}
    | {"index.html", "favicon.png", "manifest.json"}
)

CLOUD_FRAME = "/~/+/"  # as in cloud.js


def site_root(page_url: str, path: str) -> str:
    """From `st.context.url` on the page at `path`, the address at which others reach the site."""
    return (page_url.rstrip("/").removesuffix(f"/{path}") + "/").replace(CLOUD_FRAME, "/")
