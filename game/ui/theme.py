"""The colours of the whole arcade."""

NIGHT = "#1d1740"
PANEL = "#2e2660"
RAISED = "#463a8c"
EDGE = "#6557b8"
INK = "#2b2140"
PAPER = "#fff6e0"
CARD = "#f7e3b5"
MUTED = "#b9b0e6"  # quiet text on a dark ground
PENCIL = "#6b5f80"  # quiet text on a light ground
GOLD = "#ffc857"
GOOD = "#6fe39a"
BAD = "#ff7a70"

# The colours of pieces and balls. No player has any of them.
COLOURS = {
    "white": "#ffffff",
    "grey": "#8d929c",
    "black": "#26242e",
    "red": "#e5382f",
    "green": "#2fa84a",
    "blue": "#2468e0",
    "violet": "#9146d8",
    "yellow": "#ffd224",
}
PLAYERS = ("#ff9440", "#2fd0c4", "#ff8fc0", "#c3e05a", "#b9835a", "#bfe6f5", "#d4558c", "#e3c79a")


_PALER = {PLAYERS[4]: "#dcab82", PLAYERS[6]: "#f07fb0"}


def legible(colour: str) -> str:
    """A player's colour for their name on a dark panel, where the brown and the magenta are too dim."""
    return _PALER.get(colour, colour)
