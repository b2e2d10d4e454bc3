"""The pages that every game has. Each is a function from a Visit to a Page, and site.py lists them by path."""
