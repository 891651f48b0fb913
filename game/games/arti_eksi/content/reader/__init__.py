"""Reads a word list in whatever form and encoding it was saved."""
