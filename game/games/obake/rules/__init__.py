"""The rules of the table game and of the speedrun."""
