"""The guide to a game of Belratti that is played with the real box."""
