"""What the host says about the people in the human machine."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from game.core.language import N_
from game.games.algoritmi.rules.friends.match import agreed
from game.games.algoritmi.rules.friends.types import Outcome
from game.ui.remarks import NO_ANSWER, Remark

_SHORTEST_AGREEMENT = 3  # questions

NOBODY_KNEW = Remark(
    "gasp",
    (
        N_("Nobody knew! {name} is a dark horse."),
        N_("Everyone, this is {name}. Do say hello."),
    ),
)
ALL_KNEW = Remark(
    "laugh",
    (
        N_("They all knew. {name} is more see-through than I am."),
        N_("{name} has no secrets left. Sorry."),
    ),
)
LONE_BELIEVER = Remark(
    "cheer",
    (
        N_("Only {other} truly understands {name}."),
        N_("{name}, keep {other}. The rest need training."),
    ),
)
LONE_DOUBTER = Remark(
    "laugh",
    (
        N_("Everyone knew but {other}. You two should have a coffee."),
        N_("{other} was thinking of some other {name}."),
    ),
)
KNEW = Remark(
    "cheer",
    (
        N_("{other} saw that coming a mile off."),
        N_("Is {other} keeping notes? Careful, {name}."),
        N_("{other} knows too much."),
    ),
)
SURPRISED = Remark(
    "think",
    (
        N_("{other} learns something new every day."),
        N_("And {other} was so sure, too."),
    ),
)
ALWAYS_AGREE = Remark(
    "think",
    (
        N_("{name} and {other} keep agreeing. Is it one brain, shared?"),
        N_("The same again, {name} and {other}? I shall have to part you."),
    ),
)
KEPT_SECRET = Remark("think", (N_("{name} will say nothing without a lawyer."),))

# The rest invite someone to speak, so they are said only when the match waits for that.
EXPLAIN = Remark(
    "gasp",
    (
        N_("{name}, you dark horse. Explain yourself."),
        N_("Really, {name}? {other} would like to hear why."),
    ),
)
TIE = Remark("laugh", (N_("A tie! {name}, why should the hat be yours?"),))
EVIDENCE = Remark("talk", (N_("{other}, you voted for {name}. Your evidence, please."),))
OWN_VOTE = Remark(
    "laugh",
    (
        N_("Even {name} voted for {name}. Tell us the story!"),
        N_("A full confession! Go on, {name}, we want details."),
    ),
)
LANDSLIDE = Remark(
    "gasp",
    (
        N_("Everyone else agrees, {name}. Anything to say?"),
        N_("A landslide! {name}, the court is listening."),
    ),
)
ELECTED = Remark(
    "talk",
    (
        N_("Speech, {name}! Speech!"),
        N_("{name}, defend yourself!"),
    ),
)


def fitting(outcomes: Sequence[Outcome]) -> Iterator[tuple[Remark, int, int]]:
    """What is true of the latest outcome, best first. Each has the seats for {name} and {other}."""
    last = outcomes[-1]
    if all(pick is None for pick in last.picks):
        yield NO_ANSWER, 0, 0
    elif last.turn.subject is not None:
        yield from _on_dilemma(outcomes, last.turn.subject)


def invitation(outcome: Outcome, speaker: int) -> tuple[Remark, int, int]:
    """With the seats for {name} and {other}."""
    if outcome.turn.subject is not None:
        return EXPLAIN, speaker, outcome.missed[0]
    if speaker not in outcome.elected:
        return EVIDENCE, outcome.elected[0], speaker
    if len(outcome.elected) > 1:
        return TIE, speaker, speaker
    if outcome.picks[speaker] in outcome.right:
        return OWN_VOTE, speaker, speaker
    return LANDSLIDE if len(outcome.knew) == len(outcome.picks) - 1 else ELECTED, speaker, speaker


def _on_dilemma(outcomes: Sequence[Outcome], subject: int) -> Iterator[tuple[Remark, int, int]]:
    last = outcomes[-1]
    knew, missed, pairs = last.knew, last.missed, combinations(range(len(last.picks)), 2)
    if not last.right:
        yield KEPT_SECRET, subject, subject
    if not knew and len(missed) > 1:
        yield NOBODY_KNEW, subject, subject
    if len(knew) == len(last.picks) - 1 > 1:
        yield ALL_KNEW, subject, subject
    if len(knew) == 1 < len(missed):
        yield LONE_BELIEVER, subject, knew[0]
    if len(outcomes) >= _SHORTEST_AGREEMENT:
        yield from ((ALWAYS_AGREE, *pair) for pair in pairs if all(agreed(each, pair) for each in outcomes))
    if len(missed) == 1 and len(knew) == len(last.picks) - 2 > 1:
        yield LONE_DOUBTER, subject, missed[0]
    if knew:
        yield KNEW, subject, knew[0]
    if missed:
        yield SURPRISED, subject, missed[0]
