"""What the host says about a clue, and the face that its guesser makes."""

from collections.abc import Sequence

from game.core.language import N_
from game.games.arti_eksi.rules.clue import Line
from game.ui.parts import Mood
from game.ui.remarks import Remark

CRACKED = Remark(
    "cheer",
    (
        N_("{name} cracked it. I am changing all my passwords."),
        N_("That secret was three hundred years old, {name}!"),
        N_("Who told {name}? Was it the teapot?"),
        N_("I only walk through locks. {name} opens them."),
        N_("{name} has it! Hide your diaries."),
    ),
)
NOTHING = Remark(
    "laugh",
    (
        N_("{name} missed every one. That takes aim!"),
        N_("Nothing at all, {name}. I like it: it looks like me."),
        N_("SIFIR! Good news, {name}: cross them all out."),
    ),
)
NOTHING_MARKED = Remark(NOTHING.pose, NOTHING.lines[:2])  # where no stamp says SIFIR
SHUFFLED = Remark(
    "gasp",
    (
        N_("All the right guests, {name}. Now for the seating plan."),
        N_("{name} has them all. Just give them a shake!"),
    ),
)
ONE_AWAY = Remark(
    "gasp",
    (
        N_("One away, {name}! I would hold my breath if I had any."),
        N_("{name} is so warm that the tea is boiling."),
        N_("I can hear the lock creaking, {name}."),
    ),
)
REPEATED = Remark(
    "think",
    (
        N_("The same again, {name}? I admire loyalty."),
        N_("I have seen that guess before. Is it haunting us?"),
    ),
)
AHEAD = Remark(
    "laugh",
    (
        N_("{name} is ahead! {other}, are you going to take that?"),
        N_("{other}, have you tried asking {name} for lessons?"),
        N_("{name} can smell the gold. {other} can smell the tea."),
        N_("{name} leads. This is the moment to gloat, loudly."),
    ),
)
LEVEL = Remark("gasp", (N_("Neck and neck! Louder, I cannot hear you thinking!"),))
WAITING = Remark(
    "laugh",
    (
        N_("{name} is locked in. {other} is still holding a meeting."),
        N_("{name} is done! Do feel free to heckle {other}."),
        N_("Any century now, {other}. {name} is getting cobwebs."),
    ),
)
FALSE_CLAIM = Remark(
    "laugh",
    (
        N_("A bold claim, {name}, and a free clue for everyone."),
        N_("{name} stopped time itself for that one."),
    ),
)


def is_close(lines: Sequence[Line], length: int) -> bool:
    """Whether some guess had every symbol, or all but one in place."""
    return any(sum(clue) == length or clue.plus == length - 1 for _guess, clue in lines)


def on_clue(lines: Sequence[Line], length: int) -> Remark | None:
    """For the newest line, if it deserves a word."""
    newest = lines[-1]
    moments = (
        (CRACKED, newest.clue.plus == length),
        (REPEATED, newest in lines[:-1]),
        (ONE_AWAY, newest.clue.plus == length - 1),
        (SHUFFLED, sum(newest.clue) == length),
        (NOTHING, not any(newest.clue)),
    )
    return next((remark for remark, happened in moments if happened), None)


def mood_after(lines: Sequence[Line]) -> Mood | None:
    """Glad of the best clue so far, and caught out by a SIFIR."""
    if not lines:
        return None
    if not any(lines[-1].clue):
        return "caught"
    best = max((line.clue.closeness for line in lines[:-1]), default=(2, 1))
    return "winning" if lines[-1].clue.closeness > best else None
