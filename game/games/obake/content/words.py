"""What is said aloud, and the sentences that explain a verdict or a mistake."""

from typing import Literal

from game.core.language import LANGUAGES, N_, _, in_language, language
from game.games.obake.rules.card import Card
from game.games.obake.rules.card_rules import ABSENT, FOREIGN, GRAB, NATIVE, SAY, TRUE, Answer, Verdict
from game.games.obake.rules.decks import Deck

# Every piece and colour is its own message.
SPOKEN = (
    N_("ghost"), N_("towel"), N_("brush"), N_("frog"), N_("bath"), N_("chair"), N_("book"), N_("bottle"),
    N_("mouse"), N_("perfume"), N_("owl"), N_("clock"), N_("torch"), N_("bat"), N_("hat"), N_("mirror"),
    N_("key"), N_("white"), N_("red"), N_("blue"), N_("green"), N_("black"),
)  # fmt: skip

_WHY_THIS = {
    TRUE: N_("Shown in its true colour."),
    ABSENT: N_("Neither its shape nor its colour is shown."),
    "towel": N_("It has the towel's colour."),
    "mirror": N_("It is in the mirror."),
    "owl": N_("Owl and reflection: say the reflection's colour."),
    "clock": N_("Ghost and clock: say the time."),
}
_WHY_SPOKEN = {
    "frog": N_("Frog: say it!"),
    "book": N_("Book: say it!"),
    "owl": N_("Owl: say it!"),
}
_MISSED = {
    TRUE: N_("One item has its true colour, so that piece is the answer."),
    "towel": N_("The towel is on the card, so only the towel's colour counts."),
    "mirror": N_("The mirror shows something, and that beats everything else."),
    "owl": N_("With the owl and a reflection, say the colour that is in the mirror."),
    "clock": N_("With the ghost and the clock, say the time. Find it on a plinth."),
}


def foreign_language(chosen: str) -> str:
    """The frog's second language, which is never the display language."""
    if chosen in LANGUAGES and chosen != language():
        return chosen
    return "ja" if language() == "en" else "en"


def tongue(manner: str, foreign: str) -> str:
    """The name of the language in which an answer is said, where there are two."""
    return {NATIVE: LANGUAGES[language()], FOREIGN: LANGUAGES[foreign]}.get(manner, "")


def spoken(answer: Answer, foreign: str) -> str:
    if answer.what not in SPOKEN:
        return answer.what  # a time
    return in_language(foreign if answer.manner == FOREIGN else language(), answer.what)


def reasons(verdict: Verdict) -> list[str]:
    """Why this is the answer, and then why it is said, if that needs telling."""
    lines = [_(_WHY_THIS[verdict.reason])]
    if verdict.answer.manner == FOREIGN:
        lines.append(_("Frog and a true colour: foreign word!"))
    elif verdict.answer.manner == NATIVE:
        lines.append(_("Frog and no true colour: your own word!"))
    else:
        lines += [
            _(_WHY_SPOKEN[rule]) for rule in verdict.fired if rule in _WHY_SPOKEN and rule != verdict.reason
        ]
    return lines


def ruled_out(deck: Deck, card: Card, piece: str) -> Literal["shape", "colour"] | None:
    """Which of a piece's two marks is on the card, if either is."""
    if card.item(piece):
        return "shape"
    return "colour" if any(item.colour == deck.colour_of[piece] for item in card.items) else None


def mistake(deck: Deck, card: Card, verdict: Verdict, given: Answer) -> str:
    """What went wrong, for a learner."""
    right = verdict.answer
    if given.what != right.what:
        if verdict.reason != ABSENT:
            return _(_MISSED[verdict.reason])
        if ruled_out(deck, card, given.what) == "shape":
            return _("That piece is pictured in a wrong colour, so it is ruled out.")
        return _("That piece's colour is on the card, so it is ruled out.")
    if right.manner == GRAB:
        return _("The right piece! But nothing on this card asks you to speak, so just grab it.")
    if given.manner == GRAB or right.manner == SAY:
        return _("The right piece! But this card asks you to say it: tap the say key first.")
    if right.manner == FOREIGN:
        return _("The right piece! But something has its true colour, so use the foreign say key.")
    return _("The right piece! But nothing has its true colour, so use your own language's say key.")
