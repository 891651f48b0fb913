"""Obake Catch: see a card, grab the right piece first."""
