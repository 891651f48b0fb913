"""Settings, records, replays and Tiled maps, as plain data."""
