"""Synthesizes every effect and tune in assets/sounds."""
