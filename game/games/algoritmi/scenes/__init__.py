"""Shows Algoritmi: the table, the puzzle book and the workshop."""
