"""Frenzy's part of /table: the guide for a game played with the real box."""
