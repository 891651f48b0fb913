"""Word lists and rules cards."""
