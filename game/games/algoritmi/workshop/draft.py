"""A card being made: its history, and the thinking that suggests its tests and judges it."""

from dataclasses import replace
from typing import Literal, NamedTuple

from game.core.chance import Stream
from game.core.mode import Thinking
from game.games.algoritmi.content import fairness, fresh
from game.games.algoritmi.content.fairness import Verdict
from game.games.algoritmi.rules.card import Card
from game.games.algoritmi.workshop.edits import program_of

# In slices of thinking. Blocks that nearly always give one answer could be searched for minutes.
_SEARCH_LIMIT = 5000
_FINISH_LIMIT = 300


class _Step(NamedTuple):
    card: Card
    tests: Literal["painted", "suggested", "wanted"]  # suggested ones are renewed when the blocks change


class Draft:
    def __init__(self, card: Card, stream: Stream, *, suggest: bool = False) -> None:
        self.verdict: Verdict | None = None  # None while it thinks
        self.found_none = False  # the last search for fair tests failed
        self._stream = stream
        self._searches = 0
        self._kept = card
        self._now = _Step(card, "wanted" if suggest else "painted")
        self._past: list[_Step] = []
        self._future: list[_Step] = []
        self._thinking = self._think()

    @property
    def card(self) -> Card:
        return self._now.card

    @property
    def unsaved(self) -> bool:
        return self.card != self._kept

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def mark_saved(self) -> None:
        self._kept = self.card

    def change(self, card: Card, *, joined: bool = False) -> bool:
        """Tells whether anything changed. A `joined` change is undone together with the one before."""
        before, tests = self._now
        if card == before:
            return False
        if [pair.test for pair in card.pairs] != [pair.test for pair in before.pairs]:
            tests = "painted"
        elif tests != "painted" and _puzzle(card) != _puzzle(before):
            tests = "wanted" if program_of(card) else "painted"
        elif program_of(card) and not any(any(column) for pair in card.pairs for column in pair.test):
            tests = "wanted"
        if not joined:
            self._past.append(self._now)
        self._future.clear()
        self._go(_Step(card, tests))
        return True

    def suggest(self) -> None:
        """Asks for other tests. They come with `work`."""
        if self._now.tests != "wanted" and program_of(self.card):
            self._past.append(self._now)
            self._future.clear()
            self._go(_Step(self.card, "wanted"))

    def undo(self) -> bool:
        return self._travel(self._past, self._future)

    def redo(self) -> bool:
        return self._travel(self._future, self._past)

    def work(self) -> bool:
        """One slice of thinking. Tells whether there is more."""
        return next(self._thinking, False) is None

    def finish_search(self) -> None:
        """Waits a moment for the tests that were asked for, and then makes do with those that it has."""
        for _slice in range(_FINISH_LIMIT):
            if self._now.tests != "wanted":
                return
            self.work()
        self._go(_Step(self.card, "suggested"))

    def _travel(self, source: list[_Step], trail: list[_Step]) -> bool:
        if not source:
            return False
        trail.append(self._now)
        self._go(source.pop())
        return True

    def _go(self, step: _Step) -> None:
        before, self._now = self._now, step
        if _puzzle(step.card) != _puzzle(before.card) or "wanted" in (step.tests, before.tests):
            self.verdict, self.found_none = None, False
            self._thinking = self._think()

    def _think(self) -> Thinking[None]:
        if self._now.tests == "wanted":
            found = yield from _within(_SEARCH_LIMIT, self._search(self.card))
            self.found_none = found is None
            if found:
                if not self._past and not self.unsaved:  # a new card's first tests are nobody's work
                    self._kept = found
                self._now = _Step(found, "suggested")
            elif self._past and self._past[-1].card == self.card:
                self._now = self._past.pop()
            else:
                self._now = _Step(self.card, "suggested")
        self.verdict = yield from fairness.judge(self.card)

    def _search(self, card: Card) -> Thinking[Card | None]:
        while True:  # not every set is fair whichever test is chosen first
            self._searches += 1
            stream = self._stream.fork(self._searches)
            pairs = yield from fresh.tests_for(program_of(card), len(card.pairs), stream)
            if pairs is None:
                return None
            found = replace(card, pairs=pairs)
            if not card.choose_first or (yield from fairness.judge(found)).fair:
                return found


def _within(slices: int, search: Thinking[Card | None]) -> Thinking[Card | None]:
    for _slice in range(slices):
        try:
            next(search)
        except StopIteration as done:
            found: Card | None = done.value
            return found
        yield
    return None


def _puzzle(card: Card) -> object:
    """All that fairness depends on."""
    return card.pairs, card.rule, card.blocks, card.choose_first
