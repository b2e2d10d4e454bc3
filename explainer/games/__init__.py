"""The games. They hold no prose and never import each other."""
