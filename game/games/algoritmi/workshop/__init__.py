"""Making cards: the edits, their history, and the folder that keeps them."""
