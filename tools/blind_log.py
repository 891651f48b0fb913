"""A blind solver's log, as JSON lines, and the letters that stand for balls."""

import json
from pathlib import Path
from typing import Self

from game.core.codec import Json
from game.core.errors import Refusal
from game.games.algoritmi.rules.card import COLOURS, Column

VERSION = 1
LETTERS: dict[str | None, str] = {**dict(zip(COLOURS, "KWRGBVY", strict=True)), None: "."}


def letters(column: Column) -> str:
    return "".join(LETTERS[slot] for slot in column)


class Entries:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.entries: list[dict[str, Json]] = []
        lines = path.read_text("utf-8-sig", "replace").splitlines() if path.exists() else []
        for number, line in enumerate(lines, 1):
            if not line.strip():
                continue
            try:
                entry = json.loads(line)
            except ValueError:
                entry = None
            if not isinstance(entry, dict) or entry.get("version") != VERSION:
                raise Refusal(f"{path}, line {number}: this is not an entry of a version {VERSION} log")
            self.entries.append(entry)

    @classmethod
    def existing(cls, path: Path) -> Self:
        if not path.exists():
            raise Refusal(f"there is no log at {path}")
        return cls(path)

    def append(self, **fields: object) -> None:
        entry = {"version": VERSION, **fields}
        with self.path.open("a", encoding="utf-8") as file:
            file.write(json.dumps(entry) + "\n")
        self.entries.append(entry)
