"""What the host says at Algoritmi's table, beside the remarks that suit every game."""

from game.core.language import N_
from game.ui.remarks import Remark

LAST_TEST = Remark(
    "gasp",
    (
        N_("The last test, for {points} points. No pressure!"),
        N_("{points} points! Even the machine is sweating."),
        N_("One test left. It is worth {points}, so look clever."),
        N_("{points} points for this one. I cannot look. I can see through my hands."),
    ),
)
LUCKY_GUESS = Remark(
    "think",
    (
        N_("Right with no clues, {name}? Have you been inside my machine?"),
        N_("{name} calls that logic. I call it luck."),
        N_("{name} reads minds. Even tin ones."),
    ),
)
HERD = Remark(
    "laugh",
    (
        N_("You all followed {name}. Lovely view from this cliff."),
        N_("One square, one big hug, no points."),
        N_("{name} looked so sure, too."),
    ),
)
COPYCATS = Remark(
    "laugh",
    (
        N_("{name} thinks, and the rest agree very quickly."),
        N_("Great minds think alike. Just after {name}."),
        N_("{name} should charge for this."),
    ),
)
