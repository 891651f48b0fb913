"""Artı-Eksi on the command line."""
