"""The rules of the duel, the solo game and the code race."""
