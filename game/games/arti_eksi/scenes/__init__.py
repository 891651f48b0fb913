"""The notebook on the tea-house table."""
