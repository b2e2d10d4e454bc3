"""Sticks: take one or two in turn, and whoever takes the last one wins."""
