"""Frenzy's drills. Each phase's file lists its own in DRILLS."""
