"""The guide to a game of Frenzy that is played with the real box."""
