"""What Algoritmi brings to the menus, a party and Today."""

from game.core.game import Features, Importer
from game.core.language import N_
from game.games.algoritmi.contest import CONTEST
from game.games.algoritmi.daily import CHALLENGE
from game.games.algoritmi.friends_mode import FRIENDS
from game.games.algoritmi.importer import describe_card, import_card, load_cards, play_card
from game.games.algoritmi.lab_mode import LAB
from game.games.algoritmi.mode import MODE, PUZZLE
from game.games.algoritmi.rounds import ROUNDS
from game.games.algoritmi.rules.friends.types import AWARDS
from game.games.algoritmi.rules.summary import COPYCAT, LONE_PAWN

FEATURES = Features(
    modes=(MODE, FRIENDS),
    party=ROUNDS,
    unlisted_modes=(PUZZLE, LAB),
    contest=CONTEST,
    challenge=CHALLENGE,
    awards=(LONE_PAWN, COPYCAT, *AWARDS),
    importers=(
        Importer(N_("a card (.tmx)"), (".tmx",), describe_card, import_card, play_card, load=load_cards),
    ),
)
