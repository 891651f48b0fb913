"""The rules in a few words each."""

from game.core.language import N_, _
from game.core.mode import Lesson
from game.obake.referee import Referee

BASIC, SPOTLIGHT = "basic", "spotlight"
PREFIX = "obake-"

_LESSONS = {
    BASIC: (
        N_("Catch the right piece"),
        N_("Is something shown in its true colour? Grab that piece."),
        N_("If not, grab the piece whose shape and colour are both missing."),
        N_("The first right answer wins the card. A wrong one costs a card."),
    ),
    "frog": (
        N_("The frog: say it"),
        N_("When the frog is on the card, do not grab. Say the answer."),
        N_("Tap your say key, then the piece's key."),
    ),
    "language": (
        N_("The frog speaks two languages"),
        N_("Frog, and something in its true colour? Use the foreign say key."),
        N_("Frog, and no true colour? Use your own language's say key."),
    ),
    "towel": (
        N_("The towel: follow its colour"),
        N_("When the towel is on the card, look only at its colour."),
        N_("The piece of that colour is the answer, whatever else you see."),
    ),
    "book": (
        N_("The book: say it"),
        N_("When the book is on the card, do not grab. Say the answer."),
        N_("Tap your say key, then the piece's key."),
    ),
    "clock": (
        N_("Ghost and clock: tell the time"),
        N_("When the ghost and the clock are both on the card, say the time."),
        N_("Tap your say key, then the piece that stands on that time."),
    ),
    "mirror": (
        N_("The mirror: grab the reflection"),
        N_("When the mirror shows something, grab that piece."),
        N_("A reflection beats everything else on the card."),
    ),
    "owl": (
        N_("The owl: say it"),
        N_("When the owl is on the card, tap your say key, then the answer."),
        N_("Ghost and clock come first: then you still say the time."),
    ),
    "owl-mirror": (
        N_("Owl and mirror: say the colour"),
        N_("With the owl and a reflection, say the reflection's colour."),
        N_("Tap your say key, then any piece of that colour."),
    ),
    SPOTLIGHT: (
        N_("One key each"),
        N_("The spotlight offers one answer after another."),
        N_("Press your key while the right one is lit. You get one try."),
    ),
}


def topics(referee: Referee) -> list[str]:
    """What there is to learn under these rules, in the order of teaching."""
    both = ["owl-mirror"] if {"owl", "mirror"} <= set(referee.rules) else []
    return [BASIC, *referee.deck.standing, *referee.rules, *both]


def lesson(topic: str) -> Lesson:
    title, *lines = map(_, _LESSONS[topic])
    return Lesson(PREFIX + topic, title, tuple(lines))
