"""The Today screen, its calendar and its result card."""
