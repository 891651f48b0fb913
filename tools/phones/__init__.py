"""Stand-ins for phones and their network, for tests, screenshots and the benchmark."""
