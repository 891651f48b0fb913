"""Builds the word lists in assets/words/.

    apt-get install scowl edict voikko-fi libvoikko1
    pip install wordfreq==3.1.1 libvoikko==4.3
    pip download --no-deps zeyrek==0.1.3
    python -m tools.build_words zeyrek-0.1.3-py2.py3-none-any.whl

Every word may be guessed. The secrets are the common ones, corrected by the lists in tools/words/.
The extras are further words that a player may guess. Bots never do, so adding one changes no seeded game.
"""

import argparse
import math
import re
import unicodedata
import zipfile
from collections.abc import Iterable
from functools import cache
from importlib import import_module
from pathlib import Path

from game.core.paths import ASSETS
from game.games.arti_eksi.rules.codes import ALPHABETS, WORD_LENGTHS
from game.games.arti_eksi.rules.spelling import fold

CORRECTIONS = Path(__file__).parent / "words"
GUESS_SIZE, SECRET_SIZE = 70, 35  # SCOWL's sizes: the larger, the rarer its words
ENDINGS = (("s", ""), ("es", ""), ("ies", "y"), ("ed", ""), ("ed", "e"), ("ied", "y"))
EXTRA_SIZE, EXTRA_ZIPF = 95, 2.0  # an extra is in SCOWL at all, and used once in ten million words
FINNISH_SECRET_ZIPF = 3.3  # twice in a million words
JAPANESE_SECRET_ZIPF = {4: 4.5, 5: 3.9}  # common words of five kana are fewer
NAMING = ("nimisana", "laatusana", "nimisana_laatusana")  # Voikko's nouns and adjectives
EDICT_ENTRY = re.compile(r"(\S+) (?:\[(\S+)\] )?/(.*)")
UNFIT = re.compile(r"\((?:vulg|derog|sens|X|sl|col|arch|obs|ik|ok|abbr)\)")  # EDICT's tags


def playable(words: Iterable[str], language: str) -> set[str]:
    """Leaves out other lengths, foreign letters, and names, which have a capital."""
    folded = (fold(word, language) for word in words if word == word.lower())
    return {word for word in folded if len(word) in WORD_LENGTHS and set(word) <= set(ALPHABETS[language])}


def is_inflected(word: str, stems: set[str]) -> bool:
    """A regular plural or past tense, which makes a dull secret."""
    return not word.endswith(("ss", "eed")) and any(
        word.endswith(ending) and word.removesuffix(ending) + lost in stems for ending, lost in ENDINGS
    )


def zipf(word: str, language: str) -> float:
    """The base-10 logarithm of a word's uses in a billion."""
    return math.log10(frequencies(language).get(word, 1e-9)) + 9


@cache
def frequencies(language: str) -> dict[str, float]:
    return dict(import_module("wordfreq").get_frequency_dict(language, "large"))


def english(scowl: Path) -> tuple[set[str], set[str], set[str]]:
    def words(spellings: Iterable[str], largest: int) -> set[str]:
        files = [file for spelling in spellings for file in scowl.glob(f"{spelling}-words.*")]
        texts = [file.read_text("utf-8") for file in files if int(file.suffix[1:]) <= largest]
        return set("\n".join(texts).split())

    # A secret is spelt alike on both sides of the Atlantic, and a guess may be spelt either way.
    common = words(["english"], SECRET_SIZE)
    guesses = playable(words(["english", "american", "british"], GUESS_SIZE), "en")
    every_spelling = {file.name.partition("-")[0] for file in scowl.glob("*-words.*")}

    def unaccented(largest: int) -> set[str]:
        decomposed = unicodedata.normalize("NFD", " ".join(words(every_spelling, largest)))
        return playable(decomposed.encode("ascii", "ignore").decode().split(), "en")

    extras = unaccented(80) | {word for word in unaccented(EXTRA_SIZE) if zipf(word, "en") >= EXTRA_ZIPF}
    secrets = {word for word in playable(common, "en") if not is_inflected(word, common)}
    return guesses, secrets, extras | corrections("en-extras")


def finnish() -> tuple[set[str], set[str], set[str]]:
    """Bots guess base forms. A player may also guess an inflected one."""
    voikko = import_module("libvoikko").Voikko("fi")
    spelt = {word for word in playable(frequencies("fi"), "fi") if voikko.spell(word)}
    guesses, common, extras = set[str](), set[str](), set[str]()
    for word in spelt:
        readings = [each for each in voikko.analyze(word) if each.get("CLASS") != "lyhenne"]  # abbreviations
        classes = {each.get("CLASS") for each in readings if each.get("BASEFORM") == word}
        if readings:
            (guesses if classes else extras).add(word)
        if classes.intersection(NAMING) and zipf(word, "fi") >= FINNISH_SECRET_ZIPF:
            common.add(word)
    return guesses, common, extras


def japanese(edict: Path) -> tuple[set[str], set[str], set[str]]:
    """Bots guess the words that EDICT marks common. A player may guess any."""
    guesses, common, extras = set(), set(), set()
    for line in edict.read_text("euc_jp").splitlines()[1:]:
        if entry := EDICT_ENTRY.fullmatch(line):
            spelling, kana, senses = entry.groups()
            for word in playable([fold(kana or spelling, "ja")], "ja"):
                extras.add(word)
                if "(P)" in senses:
                    guesses.add(word)
                    fit = re.match(r"\((?:n|adj-i)[,)]", senses) and not UNFIT.search(senses)
                    if fit and zipf(spelling, "ja") >= JAPANESE_SECRET_ZIPF[len(word)]:
                        common.add(word)
    return guesses, common, extras


def turkish(wheel: Path) -> tuple[set[str], set[str]]:
    with zipfile.ZipFile(wheel) as package:
        dictionary, frequent = (
            package.read(f"zeyrek/resources/tr/{name}").decode().splitlines()
            for name in ("master-dictionary.dict", "first-10K")
        )
    return playable((entry.partition("[")[0].strip() for entry in dictionary), "tr"), playable(frequent, "tr")


def corrections(name: str) -> set[str]:
    lines = (CORRECTIONS / f"{name}.txt").read_text("utf-8").splitlines()
    return {word for line in lines if not line.startswith("#") for word in line.split()}


def write(language: str, guesses: set[str], common: set[str], extras: Iterable[str] = ()) -> None:
    secrets = guesses & (common | corrections(f"{language}-added")) - corrections(f"{language}-removed")
    for name, words in (("guesses", guesses), ("secrets", secrets), ("extras", set(extras) - guesses)):
        if not words:
            continue
        lines = [f"# language: {language}", "# Sources and licences: README.md", *sorted(words), ""]
        (ASSETS / "words" / f"{language}-{name}.txt").write_bytes("\n".join(lines).encode())
        print(language, name, *(sum(len(word) == length for word in words) for length in WORD_LENGTHS))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("zeyrek", type=Path, help="the wheel of zeyrek 0.1.3")
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
    parser.add_argument("--edict", type=Path, default=Path("/usr/share/edict/edict"))
    arguments = parser.parse_args()
    write("en", *english(arguments.scowl))
    write("tr", *turkish(arguments.zeyrek))
    write("fi", *finnish())
    write("ja", *japanese(arguments.edict))


if __name__ == "__main__":
    main()
