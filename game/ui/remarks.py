"""What the host says about a card or a question. A game may add remarks of its own."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from game.core.language import N_

Pose: TypeAlias = Literal["talk", "cheer", "gasp", "laugh", "think", "bow"]


@dataclass(frozen=True)
class Remark:
    """Ways to say one thing. None of them is unkind."""

    pose: Pose
    lines: tuple[str, ...]  # marked with N_


STREAK = Remark(
    "cheer",
    (
        N_("{count} in a row! Somebody cool {name} down."),
        N_("{name} again? That makes {count}. I am getting dizzy."),
        N_("{count} straight. Is {name} haunted? Asking as a professional."),
        N_("{name}, {count} running! Do leave some for the others."),
        N_("I would take my hat off to {name}, but it is all that holds me down."),
    ),
)
COMEBACK = Remark(
    "gasp",
    (
        N_("{name} is back from the dead. Trust me, that is hard."),
        N_("Who let {name} into the lead?"),
        N_("{name} walked straight through you all. That is my trick!"),
        N_("From behind! {name} has been saving it up."),
    ),
)
PHOTO_FINISH = Remark(
    "gasp",
    (
        N_("{name}, by {ms} ms. I blinked, and I have no eyelids."),
        N_("{ms} ms! That is thinner than I am."),
        N_("{name} by a whisker. A whisker of {ms} ms."),
        N_("{ms} ms apart. If I had a heart, it would have stopped."),
        N_("Friendships have ended over more than {ms} ms."),
    ),
)
ALL_WRONG = Remark(
    "laugh",
    (
        N_("Everyone wrong! Such teamwork."),
        N_("Nobody? Then that point is mine."),
        N_("Let us agree that this never happened."),
        N_("The right answer is feeling lonely."),
        N_("And they say that I am the scary one."),
    ),
)
ALL_RIGHT = Remark(
    "bow",
    (
        N_("All correct. Have you been rehearsing?"),
        N_("A room full of geniuses. How alarming."),
        N_("You saw right through me. Everybody does."),
    ),
)
ONLY_ONE = Remark(
    "cheer",
    (
        N_("Only {name} saw it!"),
        N_("{name} stands alone, and looks very pleased."),
        N_("Never follow the crowd. Follow {name}."),
        N_("{name} against the world, and the world lost."),
    ),
)
BLUNDER = Remark(
    "laugh",
    (
        N_("So much confidence, {name}. I loved it."),
        N_("{name} was only testing the trap. It works."),
        N_("It was the keyboard, {name}. We all saw."),
        N_("A fine answer, {name}, to some other question."),
        N_("{name} takes the scenic route."),
    ),
)
NO_ANSWER = Remark(
    "think",
    (
        N_("Hello? It is as quiet as my house."),
        N_("Take your time. I have for ever."),
    ),
)
TOO_LATE = Remark(
    "talk",
    (
        N_("Nothing lost, {name}. I have been late for a hundred years."),
        N_("{name} was giving it proper thought. That costs nothing."),
        N_("That card left early, {name}. Very rude of it."),
    ),
)
JUNIOR_STAR = Remark(
    "cheer",
    (
        N_("Hooray for {name}!"),
        N_("{name}, you star!"),
        N_("Grown-ups, watch {name} and learn."),
        N_("Boo! Oh, {name} is not even scared."),
    ),
)
HELPING_HAND = Remark("cheer", (N_("A junior who is behind gets my helping hand. Up you come, {name}!"),))
CROWN_TAKEN = Remark(
    "gasp",
    (
        N_("{name} snatches the crown!"),
        N_("Stop, thief! {name} has the crown!"),
        N_("The crown is on {name} now. It does get about."),
    ),
)
