"""The Frenzy calculator apart from its page: score sheets, their files and links, and results in words."""
