"""Three Wits. Everything in this package is internal: programs should use the command line."""

import os

__version__ = "1.0.0"

# pygame prints a banner on standard output, and pytmx imports pygame too.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
