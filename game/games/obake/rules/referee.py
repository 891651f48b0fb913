"""Judges cards of one deck under one set of rules, and knows what each key means under them."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, combinations

from game.games.obake.rules.card import Card, InvalidCard, Item, read_card
from game.games.obake.rules.card_rules import ABSENT, FOREIGN, GRAB, NATIVE, RULES, SAY, TRUE, Answer, Verdict
from game.games.obake.rules.decks import Deck

SAY_KEY, SAY_FOREIGN_KEY = "say", "say_foreign"


@dataclass(frozen=True)
class Referee:
    deck: Deck
    rules: tuple[str, ...] = ()  # the optional ones that are on

    @cached_property
    def in_force(self) -> tuple[str, ...]:
        return tuple(name for name in RULES if name in self.rules or name in self.deck.standing)

    def read(self, line: str) -> Card:
        return read_card(line, self.deck)

    def judge(self, card: Card) -> Verdict:
        """Raises `InvalidCard` for a card that would never be dealt."""
        if card.reflection and "mirror" not in self.rules:
            raise InvalidCard("a reflection needs the mirror rule")
        true = [item for item in card.items if self.deck.colour_of[item.shape] == item.colour]
        if len(true) > 1:
            raise InvalidCard("more than one item has its true colour")
        pieces = [true[0].shape] if true else self.absent(card.items)
        verdict = Verdict(
            Answer(GRAB, pieces[0] if len(pieces) == 1 else ""),
            true[0] if true else None,
            TRUE if true else ABSENT,
        )
        for name in self.in_force:
            verdict = RULES[name].amend(verdict, card, self.deck)
        if len(pieces) != 1 and not any(RULES[name].settles for name in verdict.fired):
            raise InvalidCard(f"it could be {' or '.join(pieces)}" if pieces else "no piece is left")
        return verdict

    def absent(self, items: Iterable[Item]) -> list[str]:
        """The pieces whose shape and colour are both missing from these items."""
        shown = set(chain.from_iterable(items))
        pieces = self.deck.colour_of.items()
        return [piece for piece, colour in pieces if colour not in shown and piece not in shown]

    @cached_property
    def say_keys(self) -> dict[str, str]:
        """The say keys that these rules need, and the manner to which each commits a player."""
        if "language" in self.rules:
            return {SAY_KEY: NATIVE, SAY_FOREIGN_KEY: FOREIGN}
        return {SAY_KEY: SAY} if any(RULES[name].speaks for name in self.in_force) else {}

    @cached_property
    def answers(self) -> tuple[Answer, ...]:
        """Every answer that can be given under these rules."""
        deck, manners = self.deck, (GRAB, *self.say_keys.values())
        others = (*deck.times, *(deck.colours if "owl" in self.rules else ()))
        named = (Answer(manner, piece) for manner in manners for piece in deck.pieces)
        return (*named, *(Answer(SAY, what) for what in others))

    def pieces_for(self, answer: Answer) -> tuple[str, ...]:
        """The pieces whose keys give this answer: a colour may have two."""
        if answer.what in self.deck.times:
            return (self.deck.pieces[self.deck.times.index(answer.what)],)
        return self.deck.pieces_in(answer.what) or (answer.what,)

    def keys_for(self, answer: Answer) -> tuple[str, ...]:
        """The taps that give this answer, in order."""
        say = [key for key, manner in self.say_keys.items() if manner == answer.manner]
        return (*say, self.pieces_for(answer)[0])

    def meaning(self, manner: str, piece: str, wanted: Answer) -> Answer:
        """What a piece's key stands for: its time or its colour where the card asks for one."""
        if manner != GRAB and wanted.what in self.deck.times:
            return Answer(manner, self.deck.time_of(piece))
        if manner != GRAB and wanted.what in self.deck.colours:
            return Answer(manner, self.deck.colour_of[piece])
        return Answer(manner, piece)


def rule_sets(deck: Deck) -> list[tuple[str, ...]]:
    """Every set of optional rules that can be played with this deck, the smallest first."""
    return [
        rules
        for count in range(len(deck.optional) + 1)
        for rules in combinations(deck.optional, count)
        if all(RULES[name].needs in (None, *rules) for name in rules)
    ]
