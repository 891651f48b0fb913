"""What the room and each seat may know. No view holds a card before it is turned."""

from enum import Enum, auto

from msgspec import Struct

from game.core.choosing import QuestionView
from game.core.match import MS
from game.games.obake.rules.card import Card
from game.games.obake.rules.card_rules import Answer, Verdict
from game.games.obake.rules.confusion import Confusion
from game.games.obake.rules.laps import Lap
from game.games.obake.rules.race import Attempt
from game.games.obake.rules.ruling import Ruling

LAST_PRESSES = 500 * MS  # presses this soon were meant for the card, and do not dismiss its verdict


class Phase(Enum):
    READY = auto()
    WAITING = auto()
    LIVE = auto()
    SHOUT = auto()  # the card is face down, and the quickest player says the word aloud
    RULING = auto()  # the word shows, and the others may object
    VERDICT = auto()


class SeatView(Struct, frozen=True):
    """What a seat that may still answer knows of the live card."""

    turn: int
    card: Card  # as the player saw it, even if it has been hidden since
    shown_ns: int
    keys_live_ns: int  # later than `shown_ns` after a false start
    manner: str  # GRAB until the seat taps a say key
    lit: Answer | None = None  # the spotlight's offer
    lit_ns: int = 0
    offers: tuple[Answer, ...] = ()  # in the choice layout, from the left


class CardView(Struct, frozen=True, kw_only=True):
    """The part that the table game and the speedrun share."""

    phase: Phase
    turn: int  # counts every wait for a card
    card: Card | None  # while it lies face up
    cards_left: int  # face down
    false_starts: frozenset[int]
    own: SeatView | None  # never in the room's view


class Outcome(Struct, frozen=True):
    """How the race for a card ended."""

    verdict: Verdict
    attempts: tuple[Attempt | None, ...]  # for each seat
    ranking: tuple[Attempt, ...]  # the right answers, the best first
    winners: tuple[int, ...]
    at_fault: tuple[int, ...]
    payers: tuple[int, ...]  # those at fault who had a card to lose
    changes: tuple[int, ...]  # of each seat's score
    photo_finish: bool
    judged_ns: int

    def may_dismiss(self, t_ns: int) -> bool:
        return t_ns >= self.judged_ns + LAST_PRESSES


class TableView(CardView, frozen=True, kw_only=True):
    """While a card is live, only a mistake, a blink or a spotlight step changes the room's view.

    A right answer or a say key would tip off the others, and redrawing would delay the next press's stamp.
    """

    scores: tuple[int, ...]
    pot: int
    play_off: bool
    playing: tuple[int, ...]
    wrong: frozenset[int]  # the seats that are out of the live race
    blind: frozenset[int]  # those of them that pressed before anyone could have read the card
    offer: Answer | None
    outcome: Outcome | None
    waits_for_key: bool
    handicaps_ms: tuple[int, ...]
    double: bool  # the card on the table, or the one that is waited for, counts double
    practice: bool  # or it gives no points
    ruling: Ruling | None
    offers: tuple[Answer, ...] = ()  # these two belong to the choice layout
    question: QuestionView | None = None
    queue: tuple[int, ...] = ()  # who waits for a bout of a knock-out, the next first


class RunView(CardView, frozen=True, kw_only=True):
    verdict: Verdict | None  # once the card is answered
    time_ms: int
    laps: tuple[Lap, ...]
    splits: tuple[int, ...]  # the run's time at the end of each
    cleared: int
    unranked: str | None  # why the run sets no record
    weak: tuple[str, ...]  # the kinds of card that a drill practises
    confusions: tuple[Confusion, ...]  # and what else it aims at
    over: bool
