"""Lessons, drills, practice games, search, diagrams and the host's guide, for any game. No HTML here."""
