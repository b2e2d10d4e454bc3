"""Belratti: co-operative, for 3 to 7 players."""
