"""What Artı-Eksi brings to the menus, a party and Today."""

from game.core.awards import CODEBREAKER
from game.core.game import Features, Importer
from game.core.language import N_
from game.games.arti_eksi.content import variant, word_lists
from game.games.arti_eksi.contest import CONTEST
from game.games.arti_eksi.daily import CHALLENGE
from game.games.arti_eksi.mode import DUEL, RACE, SOLO
from game.games.arti_eksi.quiz_mode import QUIZ
from game.games.arti_eksi.rounds import ROUNDS
from game.games.arti_eksi.sheets_mode import SHEETS
from game.games.arti_eksi.team_mode import TEAM

FEATURES = Features(
    modes=(DUEL, SOLO, RACE, QUIZ, TEAM),
    party=ROUNDS,
    unlisted_modes=(SHEETS,),
    contest=CONTEST,
    challenge=CHALLENGE,
    awards=(CODEBREAKER,),
    importers=(
        Importer(
            N_("a word list (.txt, .csv, .tsv, .dic, .json)"),
            word_lists.SUFFIXES,
            word_lists.describe_list,
            variant.import_list,
            claims=word_lists.is_word_list,
            load=lambda path, _player_data: word_lists.load(path),
        ),
    ),
)
