"""The practice game: its record, the positions that follow from it, and companions. See docs/practice.md."""
