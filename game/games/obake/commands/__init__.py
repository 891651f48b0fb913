"""Obake Catch on the command line."""
