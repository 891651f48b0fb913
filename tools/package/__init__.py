"""Builds the downloads, which need no Python."""
