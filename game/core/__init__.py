"""What a mode and a match are: seats, timed actions, events and seeded streams."""
