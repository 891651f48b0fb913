"""The bots' guesses and the review. Only `guessers` and `review` are meant for the rest of the game."""
