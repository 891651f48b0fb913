"""The rules beyond the basic two. Each looks at a card and may amend the verdict so far."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from game.games.obake.rules.card import CLOCK, Card, Item
from game.games.obake.rules.decks import Deck

# The manner of an answer. With the `language` rule, NATIVE and FOREIGN take the place of SAY.
GRAB, SAY, NATIVE, FOREIGN = "grab", "say", "native", "foreign"

# The basic rule that a card uses: it has an item in its true colour, or it has none.
TRUE, ABSENT = "true", "absent"


class Answer(NamedTuple):
    manner: str
    what: str  # a piece, a colour or a time

    def __str__(self) -> str:
        if self.manner in (GRAB, SAY):
            return f"{self.manner} {self.what}".strip()
        return f"say {self.what} {self.manner}"


SHOUT = Answer(SAY, "")  # where words are said aloud, this offer stands for all of them


class Verdict(NamedTuple):
    """A card's answer, and why."""

    answer: Answer
    true_item: Item | None
    reason: str  # what chose `answer.what`: TRUE, ABSENT or a rule's name
    fired: tuple[str, ...] = ()  # the rules that had a say in the answer

    @property
    def kind(self) -> str:
        """The basic rule with the rules that fire, such as "absent+frog+language"."""
        return "+".join((TRUE if self.true_item else ABSENT, *self.fired))

    def pointing_at(self, what: str, rule: str) -> "Verdict":
        return Verdict(Answer(self.answer.manner, what), self.true_item, rule, (*self.fired, rule))

    def spoken(self, manner: str, rule: str | None = None) -> "Verdict":
        fired = (*self.fired, rule) if rule else self.fired
        return Verdict(Answer(manner, self.answer.what), self.true_item, self.reason, fired)


def basis(kind: str) -> str:
    """The basic rule of a `Verdict.kind`."""
    return kind.partition("+")[0]


Amendment = Callable[[Verdict, Card, Deck], Verdict]


@dataclass(frozen=True)
class Rule:
    amend: Amendment
    needs: str | None = None
    speaks: bool = False  # whether it can call for a say key
    settles: bool = False  # whether it rescues a card that the basic rules leave open


def _towel(verdict: Verdict, card: Card, deck: Deck) -> Verdict:
    towel = card.item("towel")
    return verdict.pointing_at(deck.pieces_in(towel.colour)[0], "towel") if towel else verdict


def _say_when_pictured(shape: str) -> Amendment:
    return lambda verdict, card, _deck: verdict.spoken(SAY, shape) if card.item(shape) else verdict


def _language(verdict: Verdict, card: Card, _deck: Deck) -> Verdict:
    if not card.item("frog"):
        return verdict
    return verdict.spoken(FOREIGN if verdict.true_item else NATIVE, "language")


def _mirror(verdict: Verdict, card: Card, _deck: Deck) -> Verdict:
    return verdict.pointing_at(card.reflection.shape, "mirror") if card.reflection else verdict


def _owl(verdict: Verdict, card: Card, _deck: Deck) -> Verdict:
    if not card.item("owl"):
        return verdict
    if card.reflection:
        return verdict.pointing_at(card.reflection.colour, "owl").spoken(SAY)
    return verdict.spoken(SAY, "owl")


def _clock(verdict: Verdict, card: Card, _deck: Deck) -> Verdict:
    if card.reflection or not (card.time and card.item(CLOCK) and card.item("ghost")):
        return verdict
    return Verdict(Answer(SAY, card.time), verdict.true_item, "clock", ("clock",))


# They apply in this order, so a later rule overrides an earlier one.
RULES: Mapping[str, Rule] = {
    "towel": Rule(_towel, settles=True),
    "frog": Rule(_say_when_pictured("frog"), speaks=True),
    "language": Rule(_language, needs="frog", speaks=True),
    "book": Rule(_say_when_pictured("book"), speaks=True),
    "mirror": Rule(_mirror),
    "owl": Rule(_owl, speaks=True),
    "clock": Rule(_clock, speaks=True),
}
