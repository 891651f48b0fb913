"""A runner's past runs, and what follows from them."""
