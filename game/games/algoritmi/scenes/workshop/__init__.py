"""The workshop: a list of the player's own cards, and the editor with its three tabs."""
