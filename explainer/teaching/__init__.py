"""Lessons, drills, practice games, search, diagrams and the host's kit, for any game. No HTML here."""
