"""The speedrun's screens."""
