"""The list of players, each one's page, and past parties."""
