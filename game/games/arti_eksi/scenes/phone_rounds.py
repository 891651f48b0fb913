"""The rounds for a whole table on a phone: own sheets, the quiz and the team duel."""

from game.core.language import _, ngettext
from game.core.match import Setup
from game.core.phone_offers import PhoneOffers
from game.core.phone_screen import Button, Buttons, PhonePad, PhoneScreen, Picture, Tap, Text
from game.games.arti_eksi.rules.actions import Guess
from game.games.arti_eksi.rules.options import QuizOptions, SheetsOptions, TeamOptions
from game.games.arti_eksi.rules.quiz import QuizAction, QuizView
from game.games.arti_eksi.rules.sheets import MOST_GUESSES, SheetsAction, SheetsView
from game.games.arti_eksi.rules.team_duel import LockWheel, TeamAction, TeamView, TurnWheel
from game.games.arti_eksi.scenes.phone_codes import PhoneCodes


class SheetsPad(PhonePad[SheetsOptions, SheetsAction, SheetsView]):
    def screen(self, view: SheetsView) -> PhoneScreen:
        codes, left = PhoneCodes(view.rules, self.setup.options), MOST_GUESSES - len(view.own)
        marked = view.marked_guesses(self.seat)
        page = codes.marked_sheet(marked) if marked else codes.sheet(view.own)
        score = str(view.scores[self.seat])
        if view.may_guess(self.seat):
            title = Text(ngettext("{count} guess left", "{count} guesses left", left).format(count=left))
            return PhoneScreen((title, page), codes.keypad(len(view.own), 1), score, view.deadline)
        if self.seat in view.finders:
            return PhoneScreen((Text(_("You cracked it!"), "good"), page), score=score)
        return PhoneScreen((Text(_("Look at the big screen")), page), score=score)

    def action(self, view: SheetsView, tap: Tap) -> SheetsAction:
        return Guess(self.seat, tap.text)


class QuizPad(PhonePad[QuizOptions, QuizAction, QuizView]):
    def __init__(self, setup: Setup[QuizOptions], seat: int) -> None:
        super().__init__(setup, seat)
        self._offers = PhoneOffers(seat)

    def screen(self, view: QuizView) -> PhoneScreen:
        codes, question = PhoneCodes(view.rules, self.setup.options), view.question
        offers = [codes.cells(code) for code in view.offers] or [("?",)] * self.setup.options.offers
        prompt = _("Practice: no points") if view.practice else _("Which code fits?")
        sheet = codes.quiz_sheet(view.lines, view.marks)
        if view.lit is not None:
            sheet = codes.marked_sheet([(view.lines[-1].guess[view.lit], (view.marks[view.lit],))])
        info = self._offers.status(question, prompt), sheet
        closes_ns = question.closes_ns if question and not question.reveal else None
        buttons = self._offers.buttons(question, offers, "column")
        return PhoneScreen(info, (buttons,), str(view.scores[self.seat]), closes_ns)

    def action(self, view: QuizView, tap: Tap) -> QuizAction:
        return self._offers.pick(view.question, tap)


class TeamPad(PhonePad[TeamOptions, TeamAction, TeamView]):
    def screen(self, view: TeamView) -> PhoneScreen:
        codes, team = PhoneCodes(view.rules, self.setup.options), view.team_of(self.seat)
        name = _("Team {name}").format(name=self.setup.seats[team.members[0]].name)
        page = codes.marked_sheet(team.marked_guesses) if team.marks else codes.sheet(team.lines)
        info, wheel = (Text(name), page), team.wheel_of(self.seat)
        if helps := team.is_helper(self.seat):
            wheel = team.wheel_helped_by(self.seat)
        if view.over:
            return PhoneScreen(info)
        # Touching one's own wheel locks it, as the button below does.
        wheels = tuple(
            Button(
                f"wheel{index}",
                cells=(codes.wheel(team, index),),
                enabled=index == wheel and not helps,
                look="chosen" if index == wheel else "primary" if index in team.locked_wheels else "plain",
            )
            for index in range(len(team.wheels))
        )
        turning = (
            Button("back", cells=(Picture("icons/minus"),), enabled=wheel is not None),
            Button("lock", _("Unlock") if wheel is None else _("Lock"), enabled=not helps, look="primary"),
            Button("forward", cells=(Picture("icons/plus"),), enabled=wheel is not None),
        )
        return PhoneScreen(info, (Buttons(wheels), Buttons(turning)), deadline_ns=view.deadline)

    def action(self, view: TeamView, tap: Tap) -> TeamAction:
        if tap.action in ("back", "forward"):
            return TurnWheel(
                self.seat, 1 if tap.action == "forward" else -1, self.setup.seats[self.seat].junior
            )
        return LockWheel(self.seat)
