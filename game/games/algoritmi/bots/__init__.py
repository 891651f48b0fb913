"""Bots that reason from the pairs on the table."""
