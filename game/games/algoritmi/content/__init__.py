"""Cards: reading, inventing, judging and dealing them."""
