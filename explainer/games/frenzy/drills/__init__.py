"""Frenzy's drills. Each file lists its own in DRILLS."""
