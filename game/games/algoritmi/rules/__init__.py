"""The rules of the game, and the hidden rules of its cards."""
