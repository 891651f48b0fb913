"""Algoritmi: work out a hidden rule from examples."""
