"""What reading a list took and skipped, and how to tell a player."""

from collections import Counter
from dataclasses import dataclass, field
from enum import Enum

from game.core.language import N_, _
from game.games.arti_eksi.rules.codes import Words

_LONGEST_EXAMPLE = 24


class Skipped(Enum):
    TITLE = N_("titles or headings: {count}")
    LENGTH = N_("not 4 or 5 letters long: {count}")
    ALONE = N_("the only word of its length: {count}")
    PHRASE = N_("more than one word: {count}")
    SIGNS = N_("with digits or signs: {count}")
    DAMAGED = N_("damaged: {count}")
    REPEAT = N_("repeats: {count}")


@dataclass
class Report:
    encoding: str = ""  # empty for Unicode
    rival_encoding: str = ""
    column: str = ""
    skipped: Counter[Skipped] = field(default_factory=Counter)
    examples: dict[Skipped, str] = field(default_factory=dict)

    def skip(self, reason: Skipped, example: str = "", count: int = 1) -> None:
        if count:
            self.skipped[reason] += count
            self.examples.setdefault(reason, example)

    def sentences(self) -> list[str]:
        """None for a plain list that was taken whole."""
        said = []
        if self.rival_encoding:
            doubt = _("Read as {encoding}, but it may be {other}: if letters look wrong, save it as UTF-8.")
            said.append(doubt.format(encoding=self.encoding, other=self.rival_encoding))
        elif self.encoding:
            said.append(_("Read as {encoding}.").format(encoding=self.encoding))
        if self.column:
            said.append(_("Took the column {name}.").format(name=_quoted(self.column)))
        if self.skipped:
            reasons = "; ".join(self._reason(reason) for reason in Skipped if reason in self.skipped)
            said.append(_("Skipped {count} ({reasons}).").format(count=self.skipped.total(), reasons=reasons))
        return said

    def _reason(self, reason: Skipped) -> str:
        text, example = _(reason.value).format(count=self.skipped[reason]), self.examples[reason]
        return f"{text}, {_quoted(example)}{'…' * (self.skipped[reason] > 1)}" if example else text


@dataclass(frozen=True)
class WordList:
    by_length: dict[int, Words]  # only the lengths that have enough words
    fingerprints: dict[int, str]  # the same for the same words, however they were saved
    report: Report


def _quoted(text: str) -> str:
    shown = "".join(each if each.isprintable() else " " for each in text[:_LONGEST_EXAMPLE])
    return f'"{shown}{"…" * (len(text) > _LONGEST_EXAMPLE)}"'
