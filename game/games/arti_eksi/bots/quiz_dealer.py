"""Deals the code quiz. A wrong offer is a near miss: it breaks one clue, and only just."""

from collections.abc import Sequence
from itertools import combinations, pairwise, permutations

from game.core.chance import Stream
from game.core.choosing import arrange
from game.core.errors import Refusal
from game.core.language import _
from game.core.mode import run_to_end
from game.games.arti_eksi.bots import guessers
from game.games.arti_eksi.rules.clue import Clue, Line, clue_for, contradicted, marks_for
from game.games.arti_eksi.rules.codes import DIGITS, Codes
from game.games.arti_eksi.rules.quiz import MOST_CLUES, QuizSheet

_SAMPLE = 200
_TRIED = 24  # candidates for each wrong offer
_ATTEMPTS = 20
_GUESSES_TRIED = 4
_NEWEST_CHANCE = 0.7  # that the wrong offers break the newest clue, and not any of the clues


def practice_sheet(length: int, offers: int, stream: Stream) -> QuizSheet:
    """One question. Its guess earns all three marks. One wrong offer leaves the digit that must move."""
    digits = "".join(stream.shuffled("123456789"))
    secret, stray = digits[:length], digits[length]
    kept, moved, last = secret[:-2], secret[-2], secret[-1]
    wrong = (kept + last + moved, kept + moved + stray)
    return QuizSheet(secret, kept + stray + moved, (arrange(secret, wrong[: offers - 1], stream)[0],))


def one_clue_sheet(length: int, offers: int, stream: Stream, questions: int) -> QuizSheet:
    """Each guess pins one more symbol. The wrong offers lack that symbol, or have one that is crossed out."""
    digits, places = stream.shuffled(DIGITS[1:]), stream.shuffled(range(length))
    secret, strays = "".join(digits[:length]), iter(digits[length:])
    guesses = [
        "".join(secret[at] if at in places[:pinned] else next(strays) for at in range(length))
        for pinned in range(length - questions, length + 1)
    ]
    codes, asked = stream.shuffled(["".join(each) for each in permutations(DIGITS[1:], length)]), []
    for pinned, (guess, right) in enumerate(pairwise(guesses), length - questions):
        # With one place left, only the guess itself would have the crossed-out symbol.
        crossed_out = pinned < length - 1 and stream.chance(0.5)
        lit, marks = places[pinned if crossed_out else pinned - 1], list(marks_for(right, guess))
        marks[lit] = "elsewhere" if crossed_out else "absent"
        wrong = [code for code in codes if list(marks_for(code, guess)) == marks]
        asked.append(arrange(right, _evenly_alike(right, [wrong] * (offers - 1)), stream)[0])
    return QuizSheet(secret, guesses[0], tuple(asked))


def deal_sheet(
    codes: Codes, offers: int, stream: Stream, marked: bool = False, clues: int = MOST_CLUES
) -> QuizSheet:
    """With `marked`, the newest guess's marks alone tell the right offer. The secret comes within `clues`.

    Raises `Refusal` if a word list has too few words to offer.
    """
    for attempt in range(_ATTEMPTS):
        if sheet := _try_sheet(codes, offers, stream.fork(attempt), marked, clues):
            return sheet
    raise Refusal(_("This word list has too few words for a quiz"))


def _try_sheet(codes: Codes, count: int, stream: Stream, marked: bool, clues: int) -> QuizSheet | None:
    secret = codes.draw(stream)
    guess = opening = _next_guess(codes, [], secret, stream, marked)
    lines: list[Line] = []
    questions: list[tuple[str, ...]] = []
    while guess != secret:
        lines.append(Line(guess, clue_for(secret, guess)))
        guess = secret if len(lines) == clues else _next_guess(codes, lines, secret, stream, marked)
        seen = {opening, *(code for offers in questions for code in offers)}
        draw_wrong = _one_mark_off if marked else _wrong_offers
        wrong = draw_wrong(codes, lines, guess, count - 1, seen, stream)
        if len(wrong) < count - 1:
            return None
        questions.append(arrange(guess, wrong, stream)[0])
    return QuizSheet(secret, opening, tuple(questions)) if questions else None


def _fitting(codes: Codes, lines: Sequence[Line], stream: Stream) -> list[str]:
    return stream.shuffled(run_to_end(guessers.some_possible(codes, lines, _SAMPLE, stream)))


def _next_guess(codes: Codes, lines: Sequence[Line], secret: str, stream: Stream, marked: bool) -> str:
    """Of a few, the one with the most middling clue. Any other would let likeness give the answer away."""
    others = [code for code in _fitting(codes, lines, stream) if code != secret]
    for line in lines if marked else ():
        others = [code for code in others if marks_for(code, line.guess) == marks_for(secret, line.guess)]
    # Marks make the next guess keep what was found, so a marked sheet must start lower.
    middle = (3 if marked else codes.length) * 0.4
    return min(
        others[:_GUESSES_TRIED], key=lambda code: abs(sum(clue_for(secret, code)) - middle), default=secret
    )


def _one_mark_off(
    codes: Codes, lines: Sequence[Line], right: str, count: int, seen: set[str], stream: Stream
) -> Sequence[str]:
    """Codes that go against exactly one mark of the newest guess, which changes its clue too."""
    guess, true = lines[-1]
    marks = marks_for(right, guess)
    misses = {
        code: clue_for(code, guess)
        for code in _fitting(codes, [], stream)
        if code not in seen and sum(map(str.__ne__, marks_for(code, guess), marks)) == 1
    }
    return _on_either_side(right, misses, true, count, stream)


def _wrong_offers(
    codes: Codes, lines: Sequence[Line], right: str, count: int, seen: set[str], stream: Stream
) -> Sequence[str]:
    row = len(lines) - 1 if stream.chance(_NEWEST_CHANCE) else stream.below(len(lines))
    broken = lines[row]
    misses = {
        code: clue_for(code, broken.guess)
        for code in _fitting(codes, [*lines[:row], *lines[row + 1 :]], stream)
        if code not in seen and contradicted(code, [broken])
    }
    if len(misses) < count:  # too few break that clue alone
        anything = (code for code in _fitting(codes, [], stream) if code not in seen)
        return _evenly_alike(right, [[code for code in anything if contradicted(code, lines)]] * count)
    return _on_either_side(right, misses, broken.clue, count, stream)


def _on_either_side(
    right: str, misses: dict[str, Clue], true: Clue, count: int, stream: Stream
) -> Sequence[str]:
    """The right offer is as often the most like the broken line's guess as the least, or in between."""
    nearer = stream.below(count + 1)
    return _evenly_alike(right, [_near_misses(misses, true, index < nearer) for index in range(count)])


def _near_misses(misses: dict[str, Clue], true: Clue, nearer: bool) -> list[str]:
    """Those that miscount by one or mix up plus and minus, on the wanted side if there are enough."""
    near = [
        code
        for code, clue in misses.items()
        if max(abs(clue.plus - true.plus), abs(clue.minus - true.minus)) == 1
    ]
    sided = [code for code in near if (misses[code].closeness > true.closeness) == nearer]
    return next(each for each in (sided, near, list(misses)) if len(each) > 1 or len(each) == len(misses))


def _evenly_alike(right: str, candidates: Sequence[Sequence[str]]) -> Sequence[str]:
    """One of each list. Every two offers share as much as any other two, so that none stands out."""
    if len(candidates) == 1:
        return candidates[0][:1]
    best: tuple[int, Sequence[str]] = (-1, ())
    for one in candidates[0][:_TRIED]:
        for other in (code for code in candidates[1][:_TRIED] if code != one):
            clues = [clue_for(*pair) for pair in combinations((right, one, other), 2)]
            evenness = 2 * (len(set(map(sum, clues))) == 1) + (len({clue.plus for clue in clues}) == 1)
            if evenness == 3:
                return one, other
            if evenness > best[0]:
                best = evenness, (one, other)
    return best[1]
