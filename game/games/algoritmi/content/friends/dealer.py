"""Which questions a match asks, and about whom."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle, islice
from typing import Literal

from game.core.chance import Stream
from game.core.errors import Illegal
from game.core.match import Seat, Setup
from game.core.seating import has_junior
from game.games.algoritmi.content.friends import dilemmas, pictures, votes
from game.games.algoritmi.content.friends.kinds import Dilemma, Temper, Vote
from game.games.algoritmi.rules.friends.types import FriendsOptions, Turn

# Replays keep these numbers, so a new question goes at the end of its list. No printed card has them.
_WORDED_DILEMMAS, _WORDED_VOTES = dict(enumerate(dilemmas.DILEMMAS, 1001)), dict(enumerate(votes.VOTES, 2001))
_PICTURE_DILEMMAS, _PICTURE_VOTES = (
    dict(enumerate(pictures.DILEMMAS, 3001)),
    dict(enumerate(pictures.VOTES, 4001)),
)
DILEMMAS: Mapping[int, Dilemma] = _WORDED_DILEMMAS | _PICTURE_DILEMMAS
VOTES: Mapping[int, Vote] = _WORDED_VOTES | _PICTURE_VOTES
# A dilemma is asked again about the next player. That needs no reading, so more people get into the machine.
_PATTERN: tuple[Literal["dilemma", "again", "vote"], ...] = ("dilemma", "again", "vote")


def deal(setup: Setup[FriendsOptions], asked: Sequence[int]) -> list[Turn]:
    """`asked` holds the numbers of earlier questions, oldest first."""
    seats, options, stream = setup.seats, setup.options, Stream(setup.seed, "questions")
    junior = has_junior(seats)
    dilemma_pile = _pile(list(_PICTURE_DILEMMAS if junior else _WORDED_DILEMMAS), asked, stream)
    vote_pile = _pile(list(_PICTURE_VOTES if junior else _WORDED_VOTES), asked, stream)
    kinds = list(islice(cycle(_PATTERN[:2] if len(seats) == 2 else _PATTERN), options.questions))
    takers = _people_first(seats, 2)
    first = stream.below(len(takers)) if options.first_subject is None else options.first_subject
    subjects = [takers[(first + index) % len(takers)] for index in range(len(kinds) - kinds.count("vote"))]
    # Those who do not get into the machine are the first to be nominated.
    shown, waiting = Counter(subjects), iter(subjects)
    turns: list[Turn] = []
    for kind in kinds:
        if kind == "dilemma":
            answers = tuple(stream.sample(range(len(Temper)), options.offers))
            turns.append(Turn(next(dilemma_pile), next(waiting), answers))
        elif kind == "again":
            turns.append(Turn(turns[-1].number, next(waiting), turns[-1].offers))
        else:
            candidates = stream.shuffled(_people_first(seats, options.offers))
            nominees = sorted(candidates, key=shown.__getitem__)[: options.offers]
            shown.update(nominees)
            turns.append(Turn(next(vote_pile), None, tuple(stream.shuffled(nominees))))
    return turns


def check(turns: Sequence[Turn], setup: Setup[FriendsOptions]) -> None:
    """Raises `Illegal` for a stored deal that this table could not have had."""
    seats = range(len(setup.seats))
    for turn in turns:
        if turn.subject is None:
            known = turn.number in VOTES and all(offer in seats for offer in turn.offers)
        else:
            known = turn.number in DILEMMAS and turn.subject in seats and set(turn.offers) <= set(Temper)
        if not known or len(turn.offers) != setup.options.offers:
            raise Illegal(f"question {turn.number} is unknown, or does not suit the seats")


def _pile(numbers: Sequence[int], asked: Sequence[int], stream: Stream) -> Iterator[int]:
    """Fresh questions first, and then those that were asked longest ago."""
    last_asked = {number: index for index, number in enumerate(asked)}
    return cycle(sorted(stream.shuffled(numbers), key=lambda number: last_asked.get(number, -1)))


def _people_first(seats: Sequence[Seat], fewest: int) -> list[int]:
    """The people, and as many bots as make up the number. A table of bots is all its bots."""
    people = [index for index, seat in enumerate(seats) if not seat.bot]
    bots = [index for index, seat in enumerate(seats) if seat.bot]
    return people + bots[: max(0, fewest - len(people))] if people else bots
