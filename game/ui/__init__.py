"""The theme, text, widgets and effects that every screen shares."""
