"""Algoritmi on the command line."""
