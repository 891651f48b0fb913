"""The human machine: guess a friend's answer, or vote with the room."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import combinations

from game.core.awards import Award
from game.core.choosing import Pace, Pick, Question, QuestionView, Reveal
from game.core.errors import Illegal
from game.core.match import MS, SECOND, Hat, Match, Seat, Setup, Timed
from game.core.speech import Speech, SpeechBegan
from game.games.algoritmi.rules.friends.types import (
    ENIGMA,
    MIND_READER,
    OPEN_BOOK,
    Advance,
    Bond,
    FriendsAction,
    FriendsAnswered,
    FriendsAsked,
    FriendsEvent,
    FriendsOptions,
    FriendsSummary,
    FriendsView,
    Outcome,
    Phase,
    PhaseBegan,
    Turn,
)

_DILEMMA_PACE = Pace(15 * SECOND, 4 * SECOND, decoys=True)
_VOTE_PACE = Pace(12 * SECOND, 4 * SECOND, decoys=True)
SPANS = {
    Phase.READY: 600 * MS,
    Phase.GUESSES: 1800 * MS,
    Phase.TRUTH: 3200 * MS,
    Phase.BEST_FRIENDS: 3000 * MS,
}
_BEFORE_SPEECH, SPEECH_LIMIT = 1400 * MS, 14 * SECOND
GUESS_POINTS, VOTE_POINTS = 10, 5  # a show's round then gives its winner about 40, as the others do
_SUBJECT_OF_TWO = 2  # points
_NOT_QUICKEST = 1  # the rank of every right pick, since speed counts for nothing here


def judge(turn: Turn, picks: Sequence[int | None]) -> Outcome:
    """The subject scores what their friends do on average, so the role is no advantage.

    Two players would then always tie, so they take equal turns and the subject scores only a little.
    """
    if turn.subject is None:
        votes = [picks.count(place) for place in range(len(turn.offers))]
        right = tuple(place for place, count in enumerate(votes) if count == max(votes) > 0)
        paying = right if max(votes) > 1 else ()
    else:
        truth = picks[turn.subject]
        right = paying = () if truth is None else (truth,)
    knew = tuple(seat for seat, pick in enumerate(picks) if pick in paying and seat != turn.subject)
    points = VOTE_POINTS if turn.subject is None else GUESS_POINTS
    changes = [points if seat in knew else 0 for seat in range(len(picks))]
    if turn.subject is not None and knew:
        friends = len(picks) - 1
        changes[turn.subject] = round(sum(changes) / friends) if friends > 1 else _SUBJECT_OF_TWO
    return Outcome(turn, tuple(picks), right, knew, tuple(changes))


def speaker_of(outcomes: Sequence[Outcome], seats: Sequence[Seat]) -> int | None:
    """The person who is invited to speak about the latest outcome.

    A vote's winner answers back, except that in every other vote an accuser may give evidence.
    Of the subjects whom nobody guessed, only the first explains, so that the match keeps moving.
    """
    last = outcomes[-1]
    if last.turn.subject is not None:
        surprises = [
            each for each in outcomes if each.turn.subject is not None and each.missed and not each.knew
        ]
        invited = [last.turn.subject] if len(surprises) == 1 and surprises[0] is last else []
    else:
        invited = last.elected
        disputed = len(invited) == 1 and invited[0] not in last.knew and len(last.knew) < len(seats) - 1
        if disputed and sum(each.turn.subject is None for each in outcomes) % 2:
            invited = [*last.knew, *invited]
    return next((seat for seat in invited if not seats[seat].bot), None)


def best_friends(outcomes: Sequence[Outcome], seats: Sequence[Seat]) -> Bond | None:
    """Among equal pairs, people go before bots, and then knowing each other before voting alike.

    Juniors go before all that, so that a child is never left out, even with no answer in common.
    """

    def juniors(pair: tuple[int, int]) -> int:
        return sum(seats[seat].junior for seat in pair)

    def closeness(pair: tuple[int, int]) -> tuple[int, int, int]:
        alike = [each.turn.subject for each in outcomes if agreed(each, pair)]
        known = sum(subject in pair for subject in alike)
        return known + alike.count(None), sum(not seats[seat].bot for seat in pair), known

    pair = max(combinations(range(len(seats)), 2), key=lambda pair: (juniors(pair), closeness(pair)))
    count = closeness(pair)[0]
    return Bond(pair, count) if count or juniors(pair) else None


def agreed(outcome: Outcome, pair: tuple[int, int]) -> bool:
    return outcome.picks[pair[0]] is not None and outcome.picks[pair[0]] == outcome.picks[pair[1]]


class Friends(Match[FriendsOptions, FriendsAction, FriendsEvent, FriendsView]):
    def __init__(self, setup: Setup[FriendsOptions], turns: Sequence[Turn], hats: Mapping[int, Hat]) -> None:
        """`hats` has the prize of each vote, by its number."""
        super().__init__(setup)
        self._hats = hats
        self._turns = turns
        self._phase, self._ends_ns = Phase.READY, SPANS[Phase.READY]
        self._asked = 0
        self._question: Question | None = None
        self._outcomes: list[Outcome] = []
        self._speaker: int | None = None
        self._speech: Speech | None = None
        self._best_friends: Bond | None = None

    def due(self) -> Timed[FriendsAction]:
        asking = self._question if self._phase is Phase.ASKING else None
        return Timed(asking.closes_ns if asking else self._ends_ns, Advance())

    def _apply(self, t_ns: int, action: FriendsAction) -> Sequence[FriendsEvent]:
        if isinstance(action, Pick):
            if self._speech and self._speech.is_ended_by(t_ns, action):
                return *self._advance(t_ns), PhaseBegan()
            return self._question.pick(t_ns, action) if self._question and self._phase is Phase.ASKING else ()
        if t_ns < self.due().t_ns:
            raise Illegal("it is too early to go on")
        if self._phase is Phase.BEST_FRIENDS:
            self.over = True
            return ()
        if self._speaker is not None and not self._speech:
            self._ends_ns = t_ns + self.setup.paced(SPEECH_LIMIT)
            self._speech = Speech(self._speaker, t_ns, self._ends_ns)
            return [SpeechBegan()]
        return *self._advance(t_ns), PhaseBegan()

    def _advance(self, t_ns: int) -> Sequence[FriendsEvent]:
        self._speaker = self._speech = None
        if self._phase is Phase.ASKING:
            self._begin(Phase.GUESSES, t_ns)
        elif self._phase is Phase.GUESSES and self._question:
            return [self._tell_truth(t_ns, self._question)]
        elif self._asked < len(self._turns):
            return [self._ask(t_ns, self._turns[self._asked])]
        else:
            self._question = None
            self._begin(Phase.BEST_FRIENDS, t_ns)
        return ()

    def _begin(self, phase: Phase, t_ns: int) -> None:
        self._phase, self._ends_ns = phase, t_ns + SPANS[phase]

    def _ask(self, t_ns: int, turn: Turn) -> FriendsAsked:
        pace = _VOTE_PACE if turn.subject is None else _DILEMMA_PACE
        # Bots read as slowly as people, so a quick room would otherwise leave them out.
        awaited = [index for index, seat in enumerate(self.setup.seats) if seat.bot or index == turn.subject]
        # No offer is right until the picks are in, so `judge` scores them and the question only gathers them.
        self._question = Question(self.setup, len(turn.offers), -1, t_ns, pace, awaited=awaited)
        self._phase, self._asked = Phase.ASKING, self._asked + 1
        return FriendsAsked(turn.number, turn.subject, turn.offers)

    def _tell_truth(self, t_ns: int, question: Question) -> FriendsAnswered:
        outcome = judge(self._turns[self._asked - 1], question.picks)
        self._outcomes.append(outcome)
        self._best_friends = best_friends(self._outcomes, self.setup.seats)
        self.scores = [score + change for score, change in zip(self.scores, outcome.changes, strict=True)]
        self._begin(Phase.TRUTH, t_ns)
        self._speaker = speaker_of(self._outcomes, self.setup.seats)
        if self._speaker is not None:
            self._ends_ns = t_ns + _BEFORE_SPEECH
        return FriendsAnswered(outcome.picks, outcome.right, tuple(self.scores))

    def view(self, seat: int | None) -> FriendsView:
        turn = self._turns[self._asked - 1] if self._question else None
        guesses: tuple[int | None, ...] = ()
        if turn and self._question and self._phase is not Phase.ASKING:
            picks = enumerate(self._question.picks)
            guesses = tuple(None if each == turn.subject else pick for each, pick in picks)
        between = self._phase in (Phase.READY, Phase.TRUTH) and self._asked < len(self._turns)
        return FriendsView(
            self._phase,
            self.due().t_ns,
            turn,
            self._question_view(seat),
            guesses,
            tuple(self._outcomes),
            self._turns[self._asked] if between else None,
            self._best_friends,
            tuple(self.scores),
            self._speaker,
            self._speech,
        )

    def _question_view(self, seat: int | None) -> QuestionView | None:
        if self._question is None:
            return None
        shown = replace(self._question.view(seat), decoys=self._phase is Phase.ASKING)
        if self._phase is not Phase.TRUTH:
            return shown
        last, seats = self._outcomes[-1], range(len(self.scores))
        ranks = tuple(_NOT_QUICKEST if each in last.knew else None for each in seats)
        reveal = Reveal(min(last.right, default=-1), last.picks, (None,) * len(seats), ranks, last.changes)
        return replace(shown, reveal=reveal)

    def summary(self) -> FriendsSummary:
        return FriendsSummary(self.cards_seen())

    def cards_seen(self) -> tuple[int, ...]:
        return tuple(turn.number for turn in self._turns[: self._asked])

    def right_ranks(self, seat: int) -> list[int]:
        return [_NOT_QUICKEST for each in self._outcomes if seat in each.knew]

    def hats(self) -> Mapping[int, Hat]:
        return {seat: self._hats[each.turn.number] for each in self._outcomes for seat in each.elected}

    def feats(self, seat: int) -> Mapping[Award, float]:
        own = [each for each in self._outcomes if each.turn.subject == seat]
        known, fooled = sum(len(each.knew) for each in own), sum(len(each.missed) for each in own)
        return {
            MIND_READER: sum(seat in each.knew for each in self._outcomes if each.turn.subject is not None),
            OPEN_BOOK: known if known > fooled else 0,
            ENIGMA: fooled if fooled > known else 0,
        }
