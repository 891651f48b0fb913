"""A bot in the human machine. It has a steady taste, and learns the others' from their answers."""

from game.core.chance import Stream
from game.core.choosing import Pick
from game.core.match import SECOND, BotLevel, Seat, Timed
from game.core.speech import SPEAKING
from game.games.algoritmi.content.friends.dealer import DILEMMAS, VOTES
from game.games.algoritmi.content.friends.kinds import Temper
from game.games.algoritmi.rules.friends.types import FriendsView, Phase, Turn

_TRUE_TO_TASTE = 0.85
_REMEMBERS: dict[BotLevel, float] = {"easy": 0.4, "normal": 0.7, "hard": 0.95}
_LETTERS_A_SECOND: dict[BotLevel, float] = {"easy": 14, "normal": 18, "hard": 24}
_DECIDING = (1.0, 2.6)  # seconds, after reading
_SPEECH = 6 * SECOND  # when it stands in for a person
_LOOK_AT_A_PICTURE = 12  # as long as this many letters take


def taste_of(seat: Seat) -> Temper:
    """It goes by the animal, so it holds from match to match."""
    return Temper(seat.avatar % len(Temper))


class Friend:
    def __init__(self, index: int, seat: Seat, stream: Stream) -> None:
        self._index, self._taste, self._stream = index, taste_of(seat), stream
        self._level = seat.bot or "normal"

    def question(self, view: FriendsView) -> int | str | None:
        if view.speech and view.speech.speaker == self._index:
            return SPEAKING
        if view.phase is Phase.ASKING and view.question and self._index not in view.question.picked:
            return view.question.opened_ns
        return None

    def plan(self, view: FriendsView) -> Timed[Pick] | None:
        if view.speech:
            return Timed(view.speech.began_ns + _SPEECH, Pick(self._index, 0))
        if not (view.turn and view.question):
            return None
        stream = self._stream.fork(len(view.outcomes))
        letters = _LOOK_AT_A_PICTURE if view.asked_again else _letters(view.turn)
        seconds = letters / _LETTERS_A_SECOND[self._level] + stream.uniform(*_DECIDING)
        pick = Pick(self._index, self._choose(view, view.turn, stream))
        return Timed(view.question.opened_ns + round(seconds * SECOND), pick)

    def _choose(self, view: FriendsView, turn: Turn, stream: Stream) -> int:
        if turn.subject is None:
            fits = [self._tempers(view, nominee).count(VOTES[turn.number].temper) for nominee in turn.offers]
        else:
            fits = [self._tempers(view, turn.subject).count(answer) for answer in turn.offers]
        places = stream.shuffled(range(len(fits)))
        heeds = _TRUE_TO_TASTE if turn.subject == self._index else _REMEMBERS[self._level]
        return max(places, key=fits.__getitem__) if stream.chance(heeds) else places[0]

    def _tempers(self, view: FriendsView, seat: int) -> list[int]:
        """Those of a seat's answers about itself."""
        if seat == self._index:
            return [self._taste]
        own = (each for each in view.outcomes if each.turn.subject == seat)
        return [each.turn.offers[place] for each in own for place in each.right]


def _letters(turn: Turn) -> int:
    if turn.subject is None:
        return len(VOTES[turn.number].text) + _LOOK_AT_A_PICTURE * len(turn.offers) // 2
    dilemma = DILEMMAS[turn.number]
    answers = (_LOOK_AT_A_PICTURE if dilemma.pictured else len(dilemma.answers[each]) for each in turn.offers)
    return len(dilemma.text) + sum(answers)
