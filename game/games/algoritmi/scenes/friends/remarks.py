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
        N_("Nobody knew! {name}, have you met these people?"),
        N_("{name}, you dark horse. Explain yourself."),
        N_("Everyone, this is {name}. Do say hello."),
    ),
)
ALL_KNEW = Remark(
    "laugh",
    (
        N_("They all knew. {name} is more see-through than I am."),
        N_("Not one doubt. Has this happened before, {name}?"),
        N_("{name} has no secrets left. Sorry."),
    ),
)
LONE_BELIEVER = Remark(
    "cheer",
    (
        N_("Only {other} truly understands {name}."),
        N_("How did you know that, {other}? Do tell."),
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
        N_("Really, {name}? {other} would like to hear why."),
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
        N_("{name}, is this fair? You have five seconds."),
        N_("{other}, you voted for {name}. Your evidence, please."),
    ),
)


def fitting(outcomes: Sequence[Outcome]) -> Iterator[tuple[Remark, int, int]]:
    """What is true of the latest outcome, best first. Each has the seats for {name} and {other}."""
    last = outcomes[-1]
    if all(pick is None for pick in last.picks):
        yield NO_ANSWER, 0, 0
    elif last.turn.subject is not None:
        yield from _on_dilemma(outcomes, last.turn.subject)
    elif len(last.elected) == 1:
        elected = last.elected[0]
        backers = [seat for seat in last.knew if seat != elected]
        if last.picks[elected] in last.right:
            yield OWN_VOTE, elected, elected
        if len(backers) == len(last.picks) - 1:
            yield LANDSLIDE, elected, elected
        if backers:
            yield ELECTED, elected, backers[len(outcomes) % len(backers)]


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
