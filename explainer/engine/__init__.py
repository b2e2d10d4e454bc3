"""What every game shares: moves, what comes of them, the flow of phases, settings and seeded chance."""
