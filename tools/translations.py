"""Brings the .po files up to date with the source and the cards, and compiles them.

python -m tools.translations [LANGUAGE...]
"""

import io
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

import game
from game.core.language import DOMAIN, LANGUAGES
from game.core.paths import ASSETS, LEVELS
from game.games.algoritmi.content.card_file import read_card

TRANSLATED = tuple(code for code in LANGUAGES if code != "en")
HEADER = "# Three Wits. This translation is model-written."


def po_path(code: str) -> Path:
    return ASSETS / "locale" / code / "LC_MESSAGES" / f"{DOMAIN}.po"


def _card_texts() -> Iterator[tuple[str, str]]:
    for path in sorted((LEVELS / "algoritmi").glob("*.tmx")):
        card = read_card(path)
        for text in filter(None, (card.name, card.story, card.note, card.explanation)):
            yield f"levels/algoritmi/{path.name}", text


def template() -> Catalog:
    """Every text that a player can see."""
    catalog = Catalog()
    for file, _line, message, _comments, context in extract_from_dir(Path(game.__file__).parent):
        catalog.add(message, locations=[(f"game/{Path(file).as_posix()}", 0)], context=context)
    for file, text in _card_texts():
        catalog.add(text, locations=[(file, 0)])
    return catalog


def read(code: str) -> Catalog:
    if not po_path(code).exists():
        return Catalog(code, header_comment=HEADER, project="Three Wits", fuzzy=False)
    with po_path(code).open("rb") as file:
        return read_po(file, code)


def compiled(catalog: Catalog) -> bytes:
    buffer = io.BytesIO()
    write_mo(buffer, catalog)
    return buffer.getvalue()


def save(code: str, catalog: Catalog) -> None:
    po_path(code).parent.mkdir(parents=True, exist_ok=True)
    with po_path(code).open("wb") as file:
        write_po(file, catalog, width=110, include_lineno=False, ignore_obsolete=True, sort_by_file=True)
    po_path(code).with_suffix(".mo").write_bytes(compiled(read(code)))


def untranslated(catalog: Catalog) -> list[str]:
    return [
        str(message.id)
        for message in catalog
        if message.id and not (all(message.string or [""]) if message.pluralizable else message.string)
    ]


def main() -> None:
    texts = template()
    for code in sys.argv[1:] or TRANSLATED:
        catalog = read(code)
        catalog.update(texts, no_fuzzy_matching=True, update_creation_date=False)
        save(code, catalog)
        print(f"{code}: {len(catalog)} texts, {len(untranslated(catalog))} untranslated")


if __name__ == "__main__":
    main()
