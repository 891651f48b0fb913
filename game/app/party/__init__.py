"""An evening of short rounds of all three games."""
