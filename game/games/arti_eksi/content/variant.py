"""Turns the choice of numbers or words into the legal codes, and into the set-up screen's choices."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from game.core.errors import Refusal
from game.core.language import N_, _
from game.core.match import Seat
from game.core.options import Choice
from game.core.record import PlayerData
from game.core.seating import has_junior
from game.games.arti_eksi.content import word_lists
from game.games.arti_eksi.rules.codes import WORD_LENGTHS, Codes, Letters, Numbers, Rules
from game.games.arti_eksi.rules.options import CodeOptions

SHIPPED_NAMES = {
    "en": N_("English words"),
    "tr": N_("Turkish words"),
    "fi": N_("Finnish words"),
    "ja": N_("Japanese words"),
}
# The set-up screen reads no more than this, so that it opens at once. The rest waits for play to begin.
_OFFERED_BYTES = 16_000  # all the lists together
_CHOSEN_BYTES = 100_000


def read_words_flag(text: str) -> str:
    if not text:
        raise ValueError(text)
    return text.lower() if text.lower() in word_lists.SHIPPED else str(Path(text).absolute())


def codes_for(options: CodeOptions) -> Codes:
    return word_lists.load_words(options.words, options.length) if options.words else Numbers(options.length)


def rules_for(options: CodeOptions, language: str, player_data: PlayerData | None) -> Rules:
    """A replay asks only for letters, so a word that was accepted live stays accepted."""
    return Letters(options.length, language) if options.words and player_data is None else codes_for(options)


def load(options: CodeOptions) -> Iterable[float]:
    return word_lists.load(path) if (path := _own_list(options)) else ()


def board(options: CodeOptions) -> str:
    """Each list of a player's own has its own records."""
    if path := _own_list(options):
        return f"own-{word_lists.fingerprint(path, options.length)}-{options.length}"
    return name(options)


def name(options: CodeOptions) -> str:
    """It seeds the daily secret, so it must never change."""
    words = options.words
    return f"{words if words in word_lists.SHIPPED else 'own' if words else 'digits'}-{options.length}"


def word_choices(options: CodeOptions, seats: Sequence[Seat], player_data: PlayerData) -> list[Choice[str]]:
    no_words = _("Animals") if wants_animals(replace(options, words=""), seats) else _("Numbers")
    choices = [Choice("", no_words), *(Choice(code, _(title)) for code, title in SHIPPED_NAMES.items())]
    paths = word_lists.own_lists(player_data.folder)
    if (chosen := _own_list(options)) and chosen not in paths:
        paths.append(chosen)
    stems = Counter(path.stem for path in paths)
    few = sum(map(word_lists.unread_bytes, paths)) <= _OFFERED_BYTES
    for path in paths:
        try:
            if few or word_lists.unread_bytes(path) <= (_CHOSEN_BYTES if path == chosen else 0):
                word_lists.read_list(path)
            choices.append(Choice(str(path), path.name if stems[path.stem] > 1 else path.stem))
        except Refusal as refusal:
            player_data.warn(str(refusal))
    return choices


def wants_animals(options: CodeOptions, seats: Sequence[Seat]) -> bool:
    left_to_the_table = not (options.symbols or options.words)
    return options.animals or (left_to_the_table and has_junior(seats))


def symbol_choices(seats: Sequence[Seat]) -> tuple[Choice[str], ...]:
    """The first is the one that suits the table, so it follows when a junior comes or goes."""
    if has_junior(seats):
        return Choice("", _("Animals")), Choice("digits", _("Digits"))
    return Choice("", _("Digits")), Choice("animals", _("Animals"))


def length_choices(options: CodeOptions, digits: range) -> list[Choice[int]]:
    lengths = list(WORD_LENGTHS if options.words else digits)
    if (path := _own_list(options)) and word_lists.unread_bytes(path) <= _CHOSEN_BYTES:
        with suppress(Refusal):  # `word_choices` tells the player
            lengths = sorted(word_lists.read_list(path).by_length)
    label = _("{count} letters") if options.words else _("{count} digits")
    return [Choice(count, label.format(count=count)) for count in lengths]


def import_list(path: Path, player_data: PlayerData) -> str:
    """Adds a player's word list to the set-up screen and says so, or raises `Refusal`."""
    copy = word_lists.adopt_list(path, player_data.folder)
    found = word_lists.read_list(copy)
    ready = _("The word list {name} is ready: choose it when you set up Artı-Eksi").format(name=copy.stem)
    counts = [
        _("Words of {length} letters: {count}.").format(length=length, count=len(words.guesses))
        for length, words in found.by_length.items()
    ]
    return ready + "\n" + " ".join(counts + found.report.sentences())


def _own_list(options: CodeOptions) -> Path | None:
    return Path(options.words) if options.words and options.words not in word_lists.SHIPPED else None
