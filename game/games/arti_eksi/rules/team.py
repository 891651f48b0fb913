"""A team of the team duel: who is in it, who holds which wheel, and what its marks tell."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.core.choosing import offer_bindings, offer_count
from game.core.controllers import claim_places
from game.core.layouts import KEYBOARD_MIDDLE, position
from game.core.match import Seat
from game.games.arti_eksi.rules.clue import Mark, MarkedGuess
from game.games.arti_eksi.rules.marked import digits_on, possible_digits
from game.games.arti_eksi.rules.views import Lines


class Grip(NamedTuple):
    """One member's hold on one wheel."""

    seat: int
    wheel: int
    locked: bool = False
    solved: bool = False  # its digit is known to be right, so it stays locked


@dataclass(frozen=True)
class Team:
    members: tuple[int, ...]
    wheels: str  # a digit may show twice while they turn
    grips: tuple[Grip, ...]
    lines: Lines = ()
    marks: tuple[tuple[Mark, ...], ...] = ()  # of each line, in a marked duel
    hint: str = ""  # untried digits that the ghost has ruled out

    @property
    def marked_guesses(self) -> list[MarkedGuess]:
        return [(line.guess, marks) for line, marks in zip(self.lines, self.marks, strict=False)]

    @property
    def evidence(self) -> tuple[MarkedGuess, ...]:
        """The marked guesses, and then each digit of the hint as one more."""
        return (*self.marked_guesses, *((digit, ("absent",)) for digit in self.hint))

    def possible(self, wheel: int) -> frozenset[str]:
        """The digits that the marks do not rule out for a wheel."""
        if not self.marks:
            return frozenset(digits_on(wheel))
        return possible_digits(len(self.wheels), self.evidence)[wheel]

    def worth_trying(self, wheel: int) -> frozenset[str]:
        """The possible digits that no other wheel is locked on."""
        return self.possible(wheel) - {self.wheels[at] for at in self.locked_wheels - {wheel}}

    @property
    def locked(self) -> bool:
        return all(grip.locked for grip in self.grips)

    @property
    def locked_wheels(self) -> set[int]:
        return {grip.wheel for grip in self.grips if grip.locked}

    @property
    def found(self) -> bool:
        return bool(self.lines) and self.lines[-1].clue.plus == len(self.wheels)

    def points(self, mark_points: int) -> int:
        """For the newest clue. Even one with no match is paid as a minus, so nobody leaves with nothing."""
        return mark_points * max(1, self.lines[-1].clue.closeness[0]) if self.lines else 0

    def wheel_of(self, seat: int) -> int | None:
        """The member's own wheel that their keys turn now."""
        return next((grip.wheel for grip in self.grips if grip.seat == seat and not grip.locked), None)

    def is_helper(self, seat: int) -> bool:
        return all(grip.solved for grip in self.grips if grip.seat == seat)

    def wheel_helped_by(self, seat: int) -> int | None:
        """A member whose own wheels are solved turns the nearest open one. Only its holder locks it."""
        if not self.is_helper(seat):
            return None
        own = next(grip.wheel for grip in self.grips if grip.seat == seat)
        open_wheels = sorted(set(range(len(self.wheels))) - self.locked_wheels)
        return min(open_wheels, key=lambda wheel: abs(wheel - own), default=None)

    def guess(self) -> str:
        """What the wheels show. An open wheel that repeats a digit rolls on to a free one."""
        digits, locked = dict[int, str](), self.locked_wheels
        for wheel in sorted(range(len(self.wheels)), key=lambda each: each not in locked):
            digit = self.wheels[wheel]
            while digit in digits.values():
                digit = turned(digit, wheel, 1)
            digits[wheel] = digit
        return "".join(digits[wheel] for wheel in sorted(digits))


def turned(digit: str, wheel: int, step: int) -> str:
    digits = digits_on(wheel)
    return digits[(digits.index(digit) + step) % len(digits)]


def split(seats: Sequence[Seat]) -> tuple[tuple[int, ...], ...]:
    """Neighbours on the keyboard are a team. Other people, and then bots, join the smaller one."""
    people = [index for index, seat in enumerate(seats) if not seat.bot]
    layout = offer_bindings(offer_count(seats)).layout
    across = {seat: position(layout.home_keys[at])[0] for seat, at in claim_places(layout, seats).items()}
    typists = sorted(across, key=across.__getitem__)
    # Of an odd number, the person in the middle joins the side that they sit on.
    most_sit_left = 2 * sum(x < KEYBOARD_MIDDLE for x in across.values()) > len(typists)
    cut = (len(typists) + most_sit_left) // 2
    teams = sorted(typists[:cut]), sorted(typists[cut:])
    for index in sorted(set(range(len(seats))) - set(typists), key=lambda each: (each not in people, each)):
        min(teams, key=len).append(index)
    for own, other, nearest in ((teams[0], teams[1], 0), (teams[1], teams[0], -1)):
        adults = sorted(
            (seat for seat in other if not seats[seat].junior), key=lambda seat: across.get(seat, 0)
        )
        if len(adults) > 1 and all(seats[seat].junior for seat in own):  # a child needs someone to talk to
            other.remove(adults[nearest])
            own.append(adults[nearest])
    return tuple(map(tuple, teams))


def grips_of(members: Sequence[int], length: int, turn: int) -> tuple[Grip, ...]:
    """From the left. Everyone holds a wheel and every wheel is held: an uneven share moves on each turn."""
    count, shift = max(len(members), length), turn % min(len(members), length)
    return tuple(
        Grip(members[(index * len(members) + shift) // count], (index * length + shift) // count)
        for index in range(count)
    )
