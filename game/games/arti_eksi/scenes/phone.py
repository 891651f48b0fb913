"""Artı-Eksi on a phone: one's own sheet and secret in the duel, the solo game and the code race."""

from game.core.language import _, ngettext
from game.core.phone_screen import (
    Button,
    Buttons,
    Controls,
    Entry,
    Hero,
    Info,
    PhonePad,
    PhoneScreen,
    Picture,
    Secret,
    Sheet,
    SheetRow,
    Symbol,
    Tap,
    Text,
)
from game.games.arti_eksi.mode import CLAIM_KEY
from game.games.arti_eksi.rules import actions
from game.games.arti_eksi.rules.actions import DuelAction, Guess, RaceAction, SoloAction
from game.games.arti_eksi.rules.options import DuelOptions, RaceOptions, SoloOptions
from game.games.arti_eksi.rules.views import DuelPhase, DuelView, RacePhase, RaceView, SoloView
from game.games.arti_eksi.scenes import prompts
from game.games.arti_eksi.scenes.phone_codes import PhoneCodes


class DuelPad(PhonePad[DuelOptions, DuelAction, DuelView]):
    is_waited_for = True

    def screen(self, view: DuelView) -> PhoneScreen:
        codes = PhoneCodes(view.rules, self.setup.options)
        own_turn, lines, seats = view.actor == self.seat, view.lines[self.seat], self.setup.seats
        info: list[Info] = [Text(prompts.duel_prompt(view, seats)), codes.sheet(lines)]
        if view.phase is DuelPhase.SECRETS:
            prompt = (
                _("Choose your secret")
                if own_turn
                else _("{name} is thinking…").format(name=seats[view.actor].name)
            )
            info = [Hero(Picture("arti_eksi/lock")), Text(prompt, "title")]
        elif view.phase is DuelPhase.ANSWERING and own_turn:
            info[1] = Sheet((SheetRow(codes.cells(view.pending), ("+?", "−?")),))
        if view.own_secret and not view.check:
            info.append(Secret(_("Hold to see your secret"), codes.cells(view.own_secret)))
        score = str(view.game_winners.count(self.seat))
        return PhoneScreen(
            tuple(info), self._controls(view, codes), score, view.deadline if own_turn else None
        )

    def _controls(self, view: DuelView, codes: PhoneCodes) -> tuple[Controls, ...]:
        own_turn, game, rules = view.actor == self.seat, view.game_number, view.rules
        if view.phase is DuelPhase.SECRETS:
            dealt = Button("dealt", _("Computer picks"), (Picture("icons/dice"),))
            return codes.keypad(f"secret {game}", action="secret", shortcut=dealt) if own_turn else ()
        if view.phase is DuelPhase.ENDED:
            return () if view.over else (Buttons((Button("next", _("Next game"), look="primary"),)),)
        if view.check:
            loses = _("{name} loses").format(name=self.setup.seats[view.check.erred()[0]].name)
            return (
                (Buttons((Button("void", _("Void the game")), Button("forfeit", loses))),) if own_turn else ()
            )
        if view.phase is DuelPhase.ANSWERING and own_turn:
            counts = tuple(Symbol(f"{count:x}", str(count)) for count in range(rules.length + 1))
            return (Entry("clue", _("Send"), counts, 2, f"clue {game} {len(view.lines[1 - self.seat])}"),)
        return codes.keypad(f"{game} {len(view.lines[self.seat])}", game, own_turn)

    def action(self, view: DuelView, tap: Tap) -> DuelAction | None:
        match tap.action:
            case "secret" | "dealt":
                return actions.KeepSecret(self.seat, tap.text if tap.action == "secret" else None)
            case "void" | "forfeit":
                return actions.Vote(self.seat, tap.action == "void")
            case "next":
                return actions.NextGame()
            case "clue":
                counts = ["0123456789a".find(each) for each in tap.text]
                return actions.GiveClue(self.seat, *counts) if len(counts) == 2 else None
        return Guess(self.seat, tap.text)


class SoloPad(PhonePad[SoloOptions, SoloAction, SoloView]):
    def screen(self, view: SoloView) -> PhoneScreen:
        codes = PhoneCodes(view.rules, self.setup.options)
        return PhoneScreen((codes.sheet(view.lines),), () if view.over else codes.keypad(len(view.lines), 1))

    def action(self, view: SoloView, tap: Tap) -> SoloAction:
        return Guess(self.seat, tap.text)


class RacePad(PhonePad[RaceOptions, RaceAction, RaceView]):
    def screen(self, view: RaceView) -> PhoneScreen:
        codes = PhoneCodes(view.rules, self.setup.options)
        page, score, waits = codes.sheet(view.lines), str(view.scores[self.seat]), view.waits[self.seat]
        if view.secret:
            return PhoneScreen((Text(_("Look at the big screen")), page), score=score)
        if view.claimant == self.seat:
            return PhoneScreen((page,), codes.keypad(view.since), score, view.deadline)
        label = ngettext("Waits {count} line", "Waits {count} lines", waits).format(count=waits)
        may_claim = view.phase is RacePhase.OPEN and bool(view.lines) and not waits
        claim = Button(
            CLAIM_KEY,
            label if waits else _("I know it!"),
            (Picture("icons/stopwatch"),),
            may_claim,
            "primary",
        )
        return PhoneScreen((page,), (Buttons((claim,), "grid", timed=True),), score)

    def action(self, view: RaceView, tap: Tap) -> RaceAction:
        return actions.Claim(self.seat) if tap.action == CLAIM_KEY else Guess(self.seat, tap.text)
