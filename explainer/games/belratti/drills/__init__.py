"""Belratti's drills."""
