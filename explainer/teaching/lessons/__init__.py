"""Lessons: scenario files, their texts, and their replay by the engine."""
