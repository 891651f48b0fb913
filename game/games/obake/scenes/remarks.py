"""What the host says about the mistakes that only Obake Catch has."""

from game.core.language import N_
from game.ui.remarks import Remark

GRABBED = Remark(
    "laugh",
    (
        N_("Use your words, {name}."),
        N_("Your paw was quicker than your mouth, {name}."),
        N_("We ask before we grab, {name}."),
    ),
)
SPOKE = Remark(
    "laugh",
    (
        N_("Lovely voice, {name}. Wrong moment."),
        N_("{name} is talking to the furniture again."),
    ),
)
BLIND_GUESS = Remark(
    "gasp",
    (
        N_("{name} answered before looking. Bold!"),
        N_("Seeing the future is my job, {name}."),
    ),
)
OVERRULED = Remark(
    "laugh",
    (
        N_("A fine word, {name}. Is it new?"),
        N_("It was on the tip of your tongue, {name}. It still is."),
        N_("Full marks for volume, {name}."),
    ),
)
SNAILS = Remark("talk", (N_("Snails slow you down, so that the others can catch up."),))
