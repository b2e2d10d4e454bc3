"""Learn Belratti and Board Game Cafe Frenzy by playing. The public surface is listed in docs/public-surface.md."""
