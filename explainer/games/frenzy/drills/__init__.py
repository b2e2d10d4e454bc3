"""Frenzy's drills."""
