"""The practice game: its link, the positions that follow from it, and companions. See docs/developer/extending.md."""
