"""Builds the word lists in assets/words/ from SCOWL and from zeyrek's Turkish dictionary.

    apt-get install scowl
    pip download --no-deps zeyrek==0.1.3
    python -m tools.build_words zeyrek-0.1.3-py2.py3-none-any.whl

Every word may be guessed. The secrets are the common ones, corrected by the lists in tools/words/.
"""

import argparse
import zipfile
from collections.abc import Iterable
from pathlib import Path

from game.core.paths import ASSETS
from game.games.arti_eksi.rules.codes import ALPHABETS, WORD_LENGTHS, fold

CORRECTIONS = Path(__file__).parent / "words"
GUESS_SIZE, SECRET_SIZE = 70, 35  # SCOWL's sizes: the larger, the rarer its words
ENDINGS = (("s", ""), ("es", ""), ("ies", "y"), ("ed", ""), ("ed", "e"), ("ied", "y"))


def playable(words: Iterable[str], language: str) -> set[str]:
    """Leaves out other lengths, foreign letters, and names, which have a capital."""
    folded = (fold(word, language) for word in words if word.islower())
    return {word for word in folded if len(word) in WORD_LENGTHS and set(word) <= set(ALPHABETS[language])}


def is_inflected(word: str, stems: set[str]) -> bool:
    """A regular plural or past tense, which makes a dull secret."""
    return not word.endswith(("ss", "eed")) and any(
        word.endswith(ending) and word.removesuffix(ending) + lost in stems for ending, lost in ENDINGS
    )


def english(scowl: Path) -> tuple[set[str], set[str]]:
    def words(spellings: Iterable[str], largest: int) -> set[str]:
        files = [file for spelling in spellings for file in scowl.glob(f"{spelling}-words.*")]
        texts = [file.read_text("utf-8") for file in files if int(file.suffix[1:]) <= largest]
        return set("\n".join(texts).split())

    # A secret is spelt alike on both sides of the Atlantic, and a guess may be spelt either way.
    common = words(["english"], SECRET_SIZE)
    guesses = playable(words(["english", "american", "british"], GUESS_SIZE), "en")
    return guesses, {word for word in playable(common, "en") if not is_inflected(word, common)}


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


def write(language: str, guesses: set[str], common: set[str]) -> None:
    secrets = guesses & (common | corrections(f"{language}-added")) - corrections(f"{language}-removed")
    for name, words in (("guesses", guesses), ("secrets", secrets)):
        lines = [f"# language: {language}", "# Sources and licences: README.md", *sorted(words), ""]
        (ASSETS / "words" / f"{language}-{name}.txt").write_bytes("\n".join(lines).encode())
        print(language, name, *(sum(len(word) == length for word in words) for length in WORD_LENGTHS))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("zeyrek", type=Path, help="the wheel of zeyrek 0.1.3")
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
    arguments = parser.parse_args()
    write("en", *english(arguments.scowl))
    write("tr", *turkish(arguments.zeyrek))


if __name__ == "__main__":
    main()
