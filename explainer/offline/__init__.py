"""The site with no server: a browser's offline copy, and the static export."""
