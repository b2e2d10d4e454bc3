"""The practice game: companions, a sitting at their table, and its link. docs/practice.md describes them."""
