"""The drawn tables: pure functions from a view to HTML. They never see the state."""
