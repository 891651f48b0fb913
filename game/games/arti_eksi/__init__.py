"""Artı-Eksi: a duel to crack each other's secret number or word."""
