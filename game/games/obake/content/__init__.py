"""Dealing, table layouts and texts."""
