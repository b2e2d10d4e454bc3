"""Frenzy's rules behind the engine's interface. They hold no prose and no HTML."""
