"""The tutorial's course: one rule at a time, and one more card for every mistake."""

from dataclasses import dataclass

from game.core.chance import Stream
from game.games.obake.content import dealer, lessons
from game.games.obake.rules.card import Card
from game.games.obake.rules.card_rules import ABSENT, TRUE, Answer, Verdict
from game.games.obake.rules.decks import Deck
from game.games.obake.rules.referee import Referee

EVERYTHING = "everything"  # the last stage, which adds no rule


def teaches(topic: str, verdict: Verdict) -> bool:
    """Whether a card shows this topic's rule at work, with no later rule to muddle it."""
    if topic in (TRUE, ABSENT):
        return verdict.kind == topic
    if topic == "language":
        return verdict.fired == ("frog", "language")
    return set(verdict.fired) == set(topic.split("-"))


def example(referee: Referee, topic: str, stream: Stream, true_coloured: bool | None = None) -> Card:
    """A card for a topic of `lessons.topics`, or for TRUE or ABSENT. The referee must know no later rule."""
    pictures = dealer.pictures(referee)
    while True:
        card = dealer.dress(stream.choice(pictures), referee, stream)
        verdict = referee.judge(card)
        # Where a rule picks the piece, a pictured one could be found without knowing the rule.
        pictured = any(map(card.item, referee.pieces_for(verdict.answer)))
        if pictured and verdict.reason != TRUE:
            continue
        if teaches(topic, verdict) and true_coloured in (None, bool(verdict.true_item)):
            return card


def referee_at(deck: Deck, topic: str) -> Referee:
    """The rules that have been taught by the end of a topic."""
    topics = lessons.topics(Referee(deck, deck.optional))
    taught = topics[: topics.index(topic) + 1] if topic in topics else topics
    return Referee(deck, tuple(rule for rule in deck.optional if rule in taught))


@dataclass(frozen=True)
class Exercise:
    topic: str
    true_coloured: bool | None = None


class Course:
    def __init__(self, deck: Deck, stream: Stream) -> None:
        self.deck = deck
        self.topics = [*lessons.topics(Referee(deck, deck.optional)), EVERYTHING]
        self.finished = False
        self._stream = stream
        self.begin(0)

    def begin(self, stage: int) -> None:
        self.stage = stage
        self.topic = self.topics[stage]
        self.referee = referee_at(self.deck, self.topic)
        self._left = self._exercises()
        self.needed = len(self._left)
        self._deal()

    def _exercises(self) -> list[Exercise]:
        if self.topic == lessons.BASIC:
            return [Exercise(topic) for topic in (TRUE, TRUE, ABSENT, ABSENT, TRUE, ABSENT)]
        if self.topic == EVERYTHING:
            return self._stream.shuffled(map(Exercise, (TRUE, ABSENT, ABSENT, *self.topics[1:-1])))
        # A card without the new rule comes between, or the learner would not need to look.
        topic = self.topic
        return [Exercise(topic, True), Exercise(topic, False), Exercise(ABSENT), Exercise(topic)]

    @property
    def done(self) -> int:
        """Right answers in this stage."""
        return self.needed - len(self._left)

    def answer(self, given: Answer) -> None:
        if given == self.verdict.answer:
            self._left.pop(0)

    def advance(self) -> bool:
        """Moves to the next card, and tells whether that ended a stage."""
        if self._left:
            self._deal()
            return False
        self.skip()
        return True

    def skip(self) -> None:
        self.finished = self.topic == EVERYTHING
        if not self.finished:
            self.begin(self.stage + 1)

    def _deal(self) -> None:
        exercise = self._left[0]
        topic = exercise.topic
        if topic == "frog" and "language" in self.referee.rules:
            topic = "language"  # the frog no longer comes without it
        self.card = example(self.referee, topic, self._stream, exercise.true_coloured)
        self.verdict = self.referee.judge(self.card)
