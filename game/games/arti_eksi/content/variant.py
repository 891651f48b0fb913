"""The two options that all three modes share: numbers or which words, and how long."""

from pathlib import Path

from game.core.errors import Refusal, WrongOption
from game.core.language import _
from game.core.match import Json, Options
from game.core.mode import Choice, Flag, Option
from game.core.record import PlayerData
from game.games.arti_eksi.content import word_lists
from game.games.arti_eksi.rules.codes import NUMBER_LENGTHS, WORD_LENGTHS, Codes, Letters, Numbers, Rules

DEFAULTS = {"words": "", "length": 4}  # `words` is empty for numbers, else tr, en or a file's path


def _read_words(text: str) -> Options:
    if text.lower() in word_lists.SHIPPED:
        return {"words": text.lower()}
    if not text:
        raise ValueError(text)
    return {"words": str(Path(text).absolute())}


LENGTH = Flag("length", "N", "3 to 10 digits, or 4 or 5 letters", lambda text: {"length": int(text)})
WORDS = Flag("words", "tr|en|FILE", "play with Turkish or English words, or a list of your own", _read_words)


def check(options: Options, digits: range = NUMBER_LENGTHS) -> None:
    """Reads no file, because a replay must play without its list."""
    length = options["length"]
    if not isinstance(options["words"], str):
        raise WrongOption(_("Words come from tr, en or a file"))
    if options["words"] and (type(length) is not int or length not in WORD_LENGTHS):
        raise WrongOption(_("A word has 4 or 5 letters, not {count}").format(count=length))
    if not options["words"] and (type(length) is not int or length not in digits):
        raise WrongOption(
            _("A number has {fewest} to {most} digits, not {count}").format(
                fewest=digits[0], most=digits[-1], count=length
            )
        )


def codes_for(options: Options) -> Codes:
    if options["words"]:
        return word_lists.load_words(options["words"], options["length"])
    return Numbers(options["length"])


def rules_for(options: Options, dealt: Json, player_data: PlayerData | None) -> Rules:
    """A replay asks only for letters, so a word that was accepted live stays accepted."""
    if options["words"] and player_data is None:
        return Letters(options["length"], str(dealt["language"]))
    return codes_for(options)


def board(options: Options) -> str:
    words = options["words"]
    return f"{words if words in word_lists.SHIPPED else 'own' if words else 'digits'}-{options['length']}"


def rows(options: Options, player_data: PlayerData, digits: range = NUMBER_LENGTHS) -> list[Option]:
    kinds = [Choice("", _("Numbers")), Choice("en", _("English words")), Choice("tr", _("Turkish words"))]
    chosen = options.get("words", "")
    lengths = list(WORD_LENGTHS if chosen else digits)
    paths = word_lists.own_lists(player_data.folder)
    if chosen and chosen not in word_lists.SHIPPED and Path(chosen) not in paths:
        paths.append(Path(chosen))
    for path in paths:
        try:
            usable = word_lists.lengths_in(path)
        except Refusal as refusal:
            player_data.warn(str(refusal))
            continue
        kinds.append(Choice(str(path), path.stem))
        if str(path) == chosen:
            lengths = usable
    label = _("{count} letters") if chosen else _("{count} digits")
    return [
        Option(
            "words",
            _("Play with"),
            tuple(kinds),
            _("Drop a .txt word list on this window to add your own"),
        ),
        Option("length", _("Length"), tuple(Choice(count, label.format(count=count)) for count in lengths)),
    ]
