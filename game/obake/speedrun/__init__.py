"""The speedrun: one player against the clock."""
