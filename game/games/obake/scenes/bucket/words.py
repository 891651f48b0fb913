"""What the trickster is dared to do, and what the host makes of each trick."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.core.chance import Stream
from game.core.language import N_, _
from game.core.match import AnySetup
from game.core.seating import has_junior
from game.games.obake.rules.bucket import BucketView, Step, Trick
from game.ui.remarks import Remark


class Dare(NamedTuple):
    text: str  # marked with N_
    picture: str | None = None  # under assets/art; a table with a junior gets only dares that have one


DARES = (
    Dare(N_("{name}, swear on something that you love!")),
    Dare(N_("{name}, say it in a frog's voice!"), "things/frog"),
    Dare(N_("{name}, look {rival} in the eye and say it!")),
    Dare(N_("{name}, whisper it like a secret!"), "things/whisper"),
    Dare(N_("{name}, sing it!"), "things/song"),
    Dare(N_("{name}, say it like a spooky ghost!"), "host/gasp"),
    Dare(N_("{name}, hand on heart, and no smiling!")),
    Dare(N_("{name}, sell that door like a TV advert!")),
    Dare(N_("{name}, say it like a robot!"), "things/robot"),
    Dare(N_("{name}, beg {rival} to believe you!")),
    Dare(N_("{name}, tell them why you would never lie!")),
    Dare(N_("{name}, say it like a pirate!"), "hats/pirate"),
    Dare(N_("{name}, roar it like a dinosaur!"), "things/dinosaur"),
    Dare(N_("{name}, hiss it like a snake!"), "things/snake"),
)
ALL_SOAKED = Remark(
    "laugh",
    (
        N_("{name} soaked the lot of you! Bath night is cancelled."),
        N_("One bucket, and everyone is clean. Thank you, {name}."),
    ),
)
REVENGE = Remark(
    "gasp",
    (
        N_("Revenge! {name} serves it cold, and all over {victim}."),
        N_("{victim} started it. {name} finished it."),
    ),
)
SOAKED_AGAIN = Remark(
    "laugh",
    (
        N_("Again, {victim}? You had only just dried."),
        N_("{victim} is collecting buckets."),
        N_("Any more water, and {victim} will sprout."),
    ),
)
FOOLED_BY_TRUTH = Remark(
    "laugh",
    (
        N_("{name} told you the truth, {victim}. How sneaky!"),
        N_("Soaked by honesty. That must sting, {victim}."),
        N_("Next time, {victim}, try believing your friends."),
    ),
)
BELIEVED_A_LIE = Remark(
    "gasp",
    (
        N_("Oh, {victim}. And {name} had such an honest face."),
        N_("{name}, you fibber! I am so proud."),
        N_("{victim} trusted you, {name}. It will be a quiet trip home."),
    ),
)
SEEN_THROUGH = Remark("think", (N_("They saw through you, {name}. I know the feeling."),))
NOT_TRUSTED = Remark("think", (N_("Nobody believed you, {name}. They have met you before."),))
ALL_DRY = Remark(
    "bow",
    (
        N_("All dry! {name} has washed my floor for nothing."),
        N_("Lovely manners, {name}. Dreadful trick."),
    ),
)


@lru_cache(maxsize=4)
def _dares(seed: int, pictured: bool) -> list[Dare]:
    return Stream(seed, "dares").shuffled([dare for dare in DARES if dare.picture or not pictured])


def _dare(view: BucketView, setup: AnySetup) -> Dare:
    dares = _dares(setup.seed, has_junior(setup.seats))
    return dares[view.turn % len(dares)]


def dare_picture(view: BucketView, setup: AnySetup) -> str | None:
    """For a junior, while a person is selling their door."""
    selling = (
        (view.speech or view.question) and view.claim is not None and not setup.seats[view.trickster].bot
    )
    return _dare(view, setup).picture if selling and has_junior(setup.seats) else None


def eyes_shut(view: BucketView, setup: AnySetup) -> bool:
    """A bot has no hand to peek at."""
    return view.step is Step.HIDING and not setup.seats[view.trickster].bot


def pitch(view: BucketView, setup: AnySetup) -> str:
    """How the trickster is to sell their door, and later a question. The rival is the best of the others."""
    seats = setup.seats
    trickster, others = seats[view.trickster], [seat for seat in range(len(seats)) if seat != view.trickster]
    if view.claim is None:
        return _("{name} says nothing. Good luck!").format(name=trickster.name)
    if not view.speech:
        return _("Do you trust {name}?").format(name=trickster.name)
    rival = max(others, key=lambda seat: (not seats[seat].bot, view.scores[seat]))
    return _(_dare(view, setup).text).format(name=trickster.name, rival=seats[rival].name)


def remarks_on(past: Sequence[Trick]) -> Iterator[tuple[Remark, int]]:
    """All that is true of the last trick, the best first. Each comes with its victim, if it names one."""
    *earlier, trick = past
    soaked, walkers = trick.soaked, [pick for pick in trick.picks if pick is not None]
    if len(soaked) == len(trick.picks) - 1 > 1:
        yield ALL_SOAKED, trick.trickster
    culprits = {each.trickster for each in earlier if trick.trickster in each.soaked}
    yield from ((REVENGE, seat) for seat in soaked if seat in culprits)
    yield from ((SOAKED_AGAIN, seat) for seat in soaked if earlier and seat in earlier[-1].soaked)
    if trick.claim is not None:
        yield from ((BELIEVED_A_LIE if trick.lied else FOOLED_BY_TRUTH, seat) for seat in soaked)
        if walkers and trick.lied and not soaked:
            yield SEEN_THROUGH, trick.trickster
        if walkers and trick.claim not in walkers:
            yield NOT_TRUSTED, trick.trickster
        if walkers and not soaked and not trick.lied:
            yield ALL_DRY, trick.trickster
