"""How a solo code is raced."""

from collections.abc import Sequence
from datetime import date

from game.core.errors import Refusal
from game.core.language import _
from game.core.match import AnyMatch, Rival, Setup
from game.core.rivals import Contest
from game.games.arti_eksi.content import variant
from game.games.arti_eksi.mode import SOLO, solo_deal
from game.games.arti_eksi.rules.options import SoloOptions
from game.games.arti_eksi.rules.solo import SoloDeal

# Challenge codes hold a place in this list, so add only to its end.
_WORDS = ("", "en", "tr", "fi", "ja")


class CodeContest(Contest[SoloOptions, SoloDeal]):
    mode = SOLO
    number = 1

    def rival(self, match: AnyMatch) -> Rival:
        return Rival(match.setup.seats[0].name, match.scores[0] or None)

    def figure_text(self, figure: int) -> str:
        return SOLO.score_text(figure)

    def title(self, options: SoloOptions) -> str:
        length = (_("{count} letters") if options.words else _("{count} digits")).format(count=options.length)
        kind = _(variant.SHIPPED_NAMES[options.words]) if options.words else _("Numbers")
        return " · ".join(filter(None, (kind, length, options.day)))

    def pack(self, setup: Setup[SoloOptions], dealt: SoloDeal) -> Sequence[int]:
        options = setup.options
        if options.words not in _WORDS:
            raise Refusal(_("A game with a word list of one's own cannot be raced."))
        try:
            seed = date.fromisoformat(dealt.day).toordinal() if dealt.day else setup.seed
        except ValueError:
            raise Refusal(_("This version would deal it differently, so it cannot be raced.")) from None
        numbers = 4 * _WORDS.index(options.words) + 2 * options.hint + bool(dealt.day), options.length, seed
        if solo_deal(*self.unpack(numbers)) != dealt:
            raise Refusal(_("This version would deal it differently, so it cannot be raced."))
        return numbers

    def unpack(self, numbers: Sequence[int]) -> tuple[int, SoloOptions]:
        kind, length, seed = numbers
        if kind < 0:
            raise ValueError(kind)
        day = date.fromordinal(seed).isoformat() if kind & 1 else None
        options = SoloOptions(
            words=_WORDS[kind // 4], length=length, hint=bool(kind & 2), daily=bool(day), day=day
        )
        return seed, options


CONTEST = CodeContest()
