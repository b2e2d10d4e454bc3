"""Board Game Cafe Frenzy: competitive, for 2 to 5 players."""
