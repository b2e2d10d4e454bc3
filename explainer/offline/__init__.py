"""The site with no server: the copy that a browser keeps, and the static export."""
