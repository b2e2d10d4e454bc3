"""The pages that every game has. Each is a function from a Visit to a Page, and router.py lists them by path."""
