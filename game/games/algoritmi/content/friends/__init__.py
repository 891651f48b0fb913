"""The questions of the human machine, and their dealing."""
