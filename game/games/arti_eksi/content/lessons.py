"""The rules cards."""

from game.core.language import _
from game.core.mode import Lesson
from game.games.arti_eksi.rules.options import CodeOptions, DuelOptions


def clues(options: CodeOptions) -> list[Lesson]:
    """How to read a clue, which every mode begins with."""
    plus = _("Artı (+) counts those in the right place.")
    minus = _("Eksi (−) counts those in another place. SIFIR means none.")
    if options.words:
        first = _("Find the secret word. Each guess gets a clue about its letters.")
        last = _("Guesses are real words. Letters may repeat, and each counts once.")
        return [Lesson("arti-eksi-words", _("Find the secret word"), (first, plus, minus, last))]
    if options.animals:
        first = _("Find the three hidden animals. Each guess gets a clue about them.")
        plus = _("Each green pin is an Artı (+): one is in the right place.")
        minus = _("Each orange mark is an Eksi (−): one is in another place. A cross means none.")
        last = _("No animal comes twice, and the shy rabbit never goes first.")
        return [Lesson("arti-eksi-animals", _("Find the animals"), (first, plus, minus, last))]
    first = _("Find the secret number. Each guess gets a clue about its digits.")
    last = _("No digit repeats, and the first is never 0.")
    return [Lesson("arti-eksi", _("Crack the code"), (first, plus, minus, last))]


def duel(options: DuelOptions) -> list[Lesson]:
    if options.clues != "spoken":
        return clues(options)
    lines = (
        _("You give the clues for your own secret, as on paper."),
        _("Nothing is said about a wrong clue until the check at the end."),
        _("A wrong clue loses the game, unless you both agree to void it."),
        _("You may call the check early. If it finds nothing, you lose."),
    )
    return [*clues(options), Lesson("arti-eksi-spoken", _("Spoken clues"), lines)]


def race(options: CodeOptions) -> list[Lesson]:
    lines = (
        _("The house keeps one secret, and writes a guess every ten seconds."),
        _("Know the secret? Press your key to stop the clock, and enter it."),
        _("Right wins a point. Wrong, and you wait for two more lines."),
    )
    return [*clues(options), Lesson("code-race", _("Code race"), lines)]
