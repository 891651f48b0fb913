"""The rules in a few words each."""

from dataclasses import replace

from game.core.language import N_, _
from game.core.mode import Lesson
from game.games.obake.rules.referee import Referee

BASIC, ALOUD, FROG_ALOUD, BLINK, KNOCK_OUT = "basic", "aloud", "frog-aloud", "blink", "knock-out"
TRUE_COLOUR, NO_TRUE_COLOUR = "true-colour", "no-true-colour"  # a show teaches BASIC in these two steps
LAYOUTS = DIRECT, CHOICE, SPOTLIGHT = "direct", "choice", "spotlight"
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
    ),
    "language": (
        N_("The frog speaks two languages"),
        N_("Frog, and something in its true colour? Say the foreign word."),
        N_("Frog, and no true colour? Say the word in your own language."),
    ),
    "towel": (
        N_("The towel: follow its colour"),
        N_("When the towel is on the card, look only at its colour."),
        N_("The piece of that colour is the answer, whatever else you see."),
    ),
    "book": (
        N_("The book: say it"),
        N_("When the book is on the card, do not grab. Say the answer."),
    ),
    "clock": (
        N_("Ghost and clock: tell the time"),
        N_("When the ghost and the clock are both on the card, say the time."),
    ),
    "mirror": (
        N_("The mirror: grab the reflection"),
        N_("When the mirror shows something, grab that piece."),
        N_("A reflection beats everything else on the card."),
    ),
    "owl": (
        N_("The owl: say it"),
        N_("When the owl is on the card, do not grab. Say the answer."),
        N_("Ghost and clock come first: then you still say the time."),
    ),
    "owl-mirror": (
        N_("Owl and mirror: say the colour"),
        N_("With the owl and a reflection, say the reflection's colour."),
    ),
    ALOUD: (
        N_("Shout it!"),
        N_("On a card to be said, hit your key and shout the word."),
        N_("Then the word shows. The point stands unless someone objects."),
    ),
    FROG_ALOUD: (
        N_("Frog? Shout it!"),
        N_("Frog on the card? Hit your say key, then shout the answer."),
        N_("Then the word shows. The point stands unless someone objects."),
        N_("No frog? Grab as usual."),
    ),
    BLINK: (
        N_("Blink"),
        N_("The card hides again after half a second."),
        N_("Look hard, then answer from memory."),
    ),
    KNOCK_OUT: (
        N_("Knock-out"),
        N_("Two or three play one card. The winner stays on."),
        N_("The others go to the back of the queue."),
    ),
    DIRECT: (
        N_("A key for each piece"),
        N_("Your keys lie in a row, like the pieces."),
        N_("The first right answer wins the card. A wrong one costs a card."),
    ),
    CHOICE: (
        N_("Everyone picks"),
        N_("Your keys lie in a row, like the answers. Press one."),
        N_("Right: 2 points, and more for the quickest. Wrong: −3."),
    ),
    SPOTLIGHT: (
        N_("One key each"),
        N_("The spotlight offers one answer after another."),
        N_("Press your key while the right one is lit. You get one try."),
    ),
}
# In the choice layout nobody speaks. Told to say the answer, people would shout and press nothing.
_BUBBLE_LESSONS = {
    "frog": (
        N_("The frog"),
        N_("Frog on the card? Pick the speech bubble with the answer."),
        N_("No frog? Grab as usual."),
    ),
    "book": (N_("The book"), N_("Book on the card? Pick the speech bubble with the answer.")),
    "clock": (
        N_("Ghost and clock"),
        N_("Ghost and clock on the card? Pick the speech bubble with the time."),
    ),
    "owl": (
        N_("The owl"),
        N_("Owl on the card? Pick the speech bubble with the answer."),
        N_("Ghost and clock come first: then you still pick the time."),
    ),
}
_BRIEF = {
    TRUE_COLOUR: (N_("Catch the right piece"), N_("Grab the piece that is shown in its true colour.")),
    NO_TRUE_COLOUR: (N_("No true colour?"), N_("Grab the piece whose shape and colour are both missing.")),
    CHOICE: (N_("Everyone picks"), N_("Pick with your keys: quick pays more, wrong costs 3.")),
    DIRECT: (N_("A key for each piece"), N_("The first to press the right piece's key wins the card.")),
    FROG_ALOUD: (
        N_("Frog? Shout it!"),
        N_("Frog on the card? Pick the answer with a megaphone. The quickest then shouts it!"),
    ),
    BLINK: (N_("Blink"), N_("The card hides again after half a second.")),
    KNOCK_OUT: (N_("Knock-out"), N_("Two or three play one card. The winner stays on.")),
    "towel": (
        N_("The towel: follow its colour"),
        N_("If you see the towel, the answer is the piece of its colour."),
    ),
    "mirror": (
        N_("The mirror: grab the reflection"),
        N_("When the mirror shows something, grab that piece."),
    ),
}
_SAY_A_PIECE = N_("Tap your say key, then the piece's key.")
_HOW_TO_SAY = {
    "frog": _SAY_A_PIECE,
    "book": _SAY_A_PIECE,
    "owl": _SAY_A_PIECE,
    "language": N_("Each language has its own say key."),
    "clock": N_("Tap your say key, then the piece that stands on that time."),
    "owl-mirror": N_("Tap your say key, then any piece of that colour."),
}


def topics(referee: Referee) -> list[str]:
    """What there is to learn under these rules, in the order of teaching."""
    both = ["owl-mirror"] if {"owl", "mirror"} <= set(referee.rules) else []
    return [BASIC, *referee.deck.standing, *referee.rules, *both]


def brief(full: Lesson, junior: bool, all_true: bool) -> list[Lesson]:
    """A rules card as a show tells it. With `all_true`, every card that is dealt has a true colour."""
    topic = full.key.removeprefix(PREFIX)
    if topic == CHOICE and junior:
        return [replace(full, lines=full.lines[:1])]  # a junior's mistakes cost nothing
    if topic != BASIC and topic not in _BRIEF:  # its second line may be the one that tells what to press
        return [replace(full, lines=full.lines[:2])]
    steps = [topic] if topic != BASIC else [TRUE_COLOUR] if all_true else [TRUE_COLOUR, NO_TRUE_COLOUR]
    return [Lesson(PREFIX + step, _(_BRIEF[step][0]), (_(_BRIEF[step][1]),)) for step in steps]


def lesson(topic: str, layout: str = "", aloud: bool = False) -> Lesson:
    if layout == CHOICE and topic in _BUBBLE_LESSONS and not aloud:
        title, *lines = map(_, _BUBBLE_LESSONS[topic])
        return Lesson(PREFIX + topic, title, tuple(lines))
    title, *lines = map(_, _LESSONS[topic])
    if layout == CHOICE and topic == FROG_ALOUD:
        lines[0] = _("Frog on the card? Press the key for “Shout it!”, then shout the answer.")
    if topic == BASIC and layout in (DIRECT, CHOICE):
        lines.pop()  # the layout's own card tells how it scores
    if topic in _HOW_TO_SAY and not aloud:
        how = _("Take the offer that says it.") if layout in (CHOICE, SPOTLIGHT) else _(_HOW_TO_SAY[topic])
        lines.insert(2 if topic == "language" else 1, how)
    return Lesson(PREFIX + topic, title, tuple(lines))
