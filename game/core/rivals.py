"""Racing a friend who is not here: the same deal, and their figure to beat."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeAlias

from game.core.language import _
from game.core.match import AnyMatch, AnySetup, Rival, Seat, Setup
from game.core.mode import D, Mode
from game.core.options import O


class Contest(ABC, Generic[O, D]):
    """How a game's mode for one player is raced. Its figure is better when lower."""

    mode: Mode[O, D, Any, Any, Any]
    number: int  # its place in challenge codes, from 0 to 15; it must never change

    @abstractmethod
    def rival(self, match: AnyMatch) -> Rival:
        """The player of a finished match."""

    @abstractmethod
    def figure_text(self, figure: int) -> str: ...

    @abstractmethod
    def title(self, options: O) -> str:
        """What is played, with nothing of the deal given away."""

    @abstractmethod
    def pack(self, setup: Setup[O], dealt: D) -> Sequence[int]:
        """The numbers that fix this deal. Raises `Refusal` if no other computer could deal it."""

    @abstractmethod
    def unpack(self, numbers: Sequence[int]) -> tuple[int, O]:
        """A seed and options. It may raise `LookupError`, `OverflowError` or `ValueError`."""

    def audit(self, setup: Setup[O], dealt: D) -> None:
        """Raises `Refusal` for a deal that was tampered with."""

    def is_suspect(self, match: AnyMatch) -> bool:
        """Whether its times are beyond any person."""
        return False

    def result_text(self, rival: Rival) -> str:
        return _("Gave up") if rival.figure is None else self.figure_text(rival.figure)

    def target_text(self, rival: Rival) -> str:
        return f"{rival_name(rival)}: {self.result_text(rival)}"

    def verdict(self, rival: Rival, own: int | None) -> str:
        """Who won a race, given the player's own figure."""
        if own == rival.figure:
            return _("A dead heat!")
        won = rival.figure is None or (own is not None and own < rival.figure)
        return _("You win the race!") if won else _("{name} wins!").format(name=rival_name(rival))


AnyContest: TypeAlias = Contest[Any, Any]


@dataclass(frozen=True)
class Race:
    """What a rival's file or challenge code offers."""

    contest: AnyContest
    numbers: tuple[int, ...]  # from `Contest.pack`
    rival: Rival

    def setup(self, seats: Sequence[Seat], slow: bool = False) -> AnySetup:
        """Raises `WrongOption`."""
        seed, options = self.contest.unpack(self.numbers)
        setup = self.contest.mode.setup(seed, seats, options, seed_chosen=True, slow=slow)
        return replace(setup, rival=self.rival)

    @property
    def title(self) -> str:
        return self.contest.title(self.setup([Seat("")]).options)


def rival_name(rival: Rival) -> str:
    return rival.name or _("Your rival")
