"""Shows Obake Catch."""
