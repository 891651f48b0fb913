"""How a game of the duel ended, in words."""

from game.core.language import _, ngettext
from game.games.arti_eksi.rules.duel import Duel, Ending


def verdict(duel: Duel) -> str:
    game, seats = duel.game, duel.setup.seats
    if game.ending is Ending.VOID:
        return (
            _("You both gave wrong clues, so the game is void")
            if len(game.erred()) == 2
            else _("The game is void")
        )
    if game.winner is None:
        return _("You both found it: a draw") if game.found(0) else _("The sheet is full: a draw")
    count = len(game.lines[game.winner])
    texts = {
        Ending.RESIGNED: _("{loser} resigns, and {winner} wins"),
        Ending.TIMED_OUT: _("{loser} ran out of time, and {winner} wins"),
        Ending.FALSE_ALARM: _("Every clue was true, so {loser} loses for calling the check"),
        Ending.FORFEIT: _("{loser} gave a wrong clue, and {winner} wins"),
    }
    found = ngettext("{winner} found it in {count} guess!", "{winner} found it in {count} guesses!", count)
    text = texts.get(game.ending, found) if game.ending else found
    return text.format(winner=seats[game.winner].name, loser=seats[1 - game.winner].name, count=count)


def tie_break(duel: Duel) -> str:
    """Why a sheet at one game each goes the way it does."""
    if not duel.over or duel.scores != [1, 1]:
        return ""
    if len(winners := duel.winners()) == 2:
        return _("One game each, in as many guesses: the sheet is drawn")
    return _("One game each: {name} takes the sheet with fewer guesses").format(
        name=duel.setup.seats[winners[0]].name
    )
