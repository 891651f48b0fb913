"""The code quiz's bot. It checks offers against clues one by one, as a person does, and sometimes slips."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import NamedTuple

from game.core.chance import Stream
from game.core.choosing import Pick
from game.core.match import SECOND, BotLevel, Timed
from game.games.arti_eksi.rules.clue import clue_for
from game.games.arti_eksi.rules.quiz import QuizView


class Checking(NamedTuple):
    first_look: float  # seconds
    each_symbol: float  # seconds, in a check of one offer against one clue
    slip_chance: float  # of each check


PROFILES: dict[BotLevel, Checking] = {
    "easy": Checking(2.2, 0.42, 0.16),
    "normal": Checking(1.7, 0.32, 0.07),
    "hard": Checking(1.2, 0.22, 0.02),
}


@dataclass(frozen=True)
class QuizBot:
    seat: int
    profile: Checking
    stream: Stream

    def question(self, view: QuizView) -> Hashable | None:
        question = view.question
        return (
            question.opened_ns
            if question and not question.reveal and self.seat not in question.picked
            else None
        )

    def plan(self, view: QuizView) -> Timed[Pick]:
        stream, checks = self.stream.fork(view.number, len(view.lines)), 0
        *first, choice = stream.shuffled(range(len(view.offers)))  # the last one needs no check
        for offer in first:
            for line in view.lines[-1:] if view.marks else reversed(view.lines):
                checks += 1
                fits = clue_for(view.offers[offer], line.guess) == line.clue
                if fits == stream.chance(self.profile.slip_chance):
                    break
            else:
                choice = offer
                break
        seconds = self.profile.first_look + checks * view.rules.length * self.profile.each_symbol
        return Timed(
            view.since + round(seconds * stream.uniform(0.75, 1.25) * SECOND), Pick(self.seat, choice)
        )
