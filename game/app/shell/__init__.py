"""The screens around the games: title, set-up, settings, records and results."""
