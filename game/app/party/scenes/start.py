"""The way through a party: joining, then keys, rules, round and scoreboard over again, then the podium."""

from collections.abc import Container, Sequence
from dataclasses import replace
from functools import partial
from typing import Literal, TypeAlias

from game.app import catalogue
from game.app.party import archive, keys, playlist, saved
from game.app.party.party import FEWEST, Party, PartyEnded, Player
from game.app.party.programme import Programme
from game.app.party.scenes import get_ready, phone_guests, scoreboard, stalls
from game.app.party.scenes.finale import Finale
from game.app.party.scenes.lobby import Lobby
from game.app.party.scenes.track import Track
from game.core.chance import seed_or_fresh
from game.core.controls import PadButton, Phone, pad_of
from game.core.language import _
from game.core.layouts import THREE, TWO
from game.core.match import Seat
from game.core.options import Choice
from game.core.phone_screen import PhoneScreen
from game.engine.canvas import Canvas
from game.storage.journal import Journal
from game.ui.context import AppContext
from game.ui.dialog import Dialog
from game.ui.match_scene import MatchScene
from game.ui.phones import Table
from game.ui.screen import Screen
from game.ui.session import AnySession

_PadChoice: TypeAlias = Literal["pad", "keyboard", "rest"]  # for a player whose pad is unplugged


def open_party(
    context: AppContext, seats: Sequence[Seat] | None = None, programme: Programme | None = None
) -> None:
    """With `seats`, the first round starts after a countdown, with no join screen."""
    context.loop.stack.push(PartyFlow(context, seats, programme or Programme()))


def resume_party(context: AppContext, unfinished_round: Journal) -> None:
    flow = PartyFlow(context, None, Programme())
    flow.unfinished_round = unfinished_round
    context.loop.stack.push(flow)


class PartyFlow(Screen):
    """Lies under a party's screens from its start to its end, and opens each in turn."""

    place = "fair"

    def __init__(self, context: AppContext, seats: Sequence[Seat] | None, programme: Programme) -> None:
        super().__init__(context)
        self._programme = programme
        self.party = self._new_party(seats or ())
        self.unfinished_round: Journal | None = None  # to go on with at once
        self._hurried = seats is not None
        self._last_keys: object = None  # what decided everyone's keys in the round before
        self._file = saved.document(context.store)
        self._owns_file = False  # until then, it may hold another evening's party
        self._window = context.loop.display.fullscreen, context.settings.fullscreen

    def enter(self) -> None:
        super().enter()
        if not self.context.windowed:
            self.context.loop.display.set_fullscreen(True)
        if self._hurried:
            self._get_ready()
        elif self.unfinished_round:
            self._resume_round(self.unfinished_round)
        elif (rounds := self._unfinished_rounds()) and (
            party := saved.party_of(rounds[0], self.context.store)
        ):
            self._offer(party, rounds[0])
        elif interrupted := self._file.load():
            self._offer(interrupted)
        else:
            self._lobby()

    def exit(self) -> None:
        self._save()
        was_fullscreen, setting = self._window
        if self.context.settings.fullscreen == setting:  # or else the players have chosen meanwhile
            self.context.loop.display.set_fullscreen(was_fullscreen)

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop("fair")

    @property
    def next_table(self) -> Table | None:
        party, scenes = self.party, self.context.loop.stack.scenes
        begun = party.played + any(isinstance(each, MatchScene) for each in scenes)
        none_left = begun >= len(party.playlist) or begun > party.round_count
        if none_left or party.in_final or any(isinstance(each, Finale) for each in scenes):
            return None
        return phone_guests.PartySeats(self.context, party)

    def phone_screen(self, phone: Phone) -> PhoneScreen | None:
        if any(isinstance(each, Lobby) for each in self.context.loop.stack.scenes) and not self.party.played:
            return None  # no round has been chosen yet
        return phone_guests.standing(self.party, phone, isinstance(self.context.loop.stack.base, Finale))

    def _new_party(self, seats: Sequence[Seat]) -> Party:
        chosen = self.context.seed
        return Party.of(seed_or_fresh(chosen), seats, self._programme, chosen is not None)

    def _save(self) -> None:
        if self._owns_file:
            self._file.save(saved.party_json(self.party))

    def _offer(self, interrupted: Party, unfinished_round: Journal | None = None) -> None:
        def chosen(resume: bool | None) -> None:
            if resume and unfinished_round:
                self._resume_round(unfinished_round)
            elif resume:
                self.party, self._owns_file = interrupted, True
                self._programme = replace(self._programme, style=interrupted.style)
                self._scoreboard()
            elif resume is None:
                self.finish()
            else:
                self._lobby()

        names = " · ".join(player.seat.name for player in interrupted.players)
        text = names if interrupted.over else f"{stalls.round_number(interrupted)}\n{names}"
        choices = [Choice(True, _("Resume")), Choice(False, _("New party"))]
        self.push(Dialog(self.context, _("Go on with the last party?"), text, choices), chosen)

    def _unfinished_rounds(self) -> list[Journal]:
        return [each for each in self.context.store.unfinished(catalogue.modes()) if each.party]

    def _resume_round(self, unfinished: Journal) -> None:
        if party := saved.party_of(unfinished, self.context.store):
            self.party, self._owns_file = party, party.played > 0
            self._programme = replace(self._programme, style=party.style)
            self.context.launcher.resume(unfinished, partial(self._played, teach=True))
        else:
            self._lobby()

    def _lobby(self) -> None:
        def chosen(programme: Programme | None) -> None:
            if programme:
                self._programme = programme
                self.party.follow(programme)
                self._get_ready(lobby.board.found)
            else:
                self.finish()

        lobby = Lobby(self.context, self.party, self._programme)
        self.push(lobby, chosen)

    def _between_rounds(self) -> None:
        (self._scoreboard if self.party.played else self._lobby)()

    def _scoreboard(self, fresh: bool = False) -> None:
        def chosen(wish: scoreboard.Outcome) -> None:
            if wish == "final":
                self.party.playlist = [*self.party.playlist, playlist.final()]
            if wish in ("next", "final"):
                self._get_ready()
            elif wish == "players":
                self.push(
                    Lobby(self.context, self.party, self._programme), lambda _outcome: self._scoreboard()
                )
            elif wish == "podium":
                self._finale()
            else:
                self.finish()

        self._save()
        self.push(scoreboard.Scoreboard(self.context, self.party, fresh), chosen)

    def _get_ready(self, keys_found: Container[Player] = ()) -> None:
        def chosen(outcome: get_ready.Outcome) -> None:
            if outcome == "go":
                self._play(teach=self.party.is_show or not hurried)
            elif outcome == "unplugged":
                self._get_ready()
            else:
                self._between_rounds()

        def rule_shown(outcome: get_ready.Outcome) -> None:
            if outcome == "go":
                self.push(get_ready.GetReady(self.context, self.party), chosen)
            else:
                chosen(outcome)

        hurried, self._hurried = self._hurried, False
        if not (hurried or self.party.in_final):
            phone_guests.call_roll(self.context, self.party)
        plugged = (None, *self.context.pads)
        lost = [each for each in self.party.at_table() if pad_of(each.seat.control) not in plugged]
        if lost:
            self._ask_about_pad(lost[0])
        else:
            plan, last = self.party.plan(), self._last_keys
            bindings = plan.mode.bindings(self.party.setup().options)  # these know how many offers fit
            owners = [(seat.avatar, seat.control, seat.bot) for seat in self.party.table().seats]
            self._last_keys = bindings and bindings.layout, owners
            on_hands = self.party.is_show and bindings is not None and bindings.layout in (THREE, TWO)
            found = keys_found if on_hands else ()
            familiar = last == self._last_keys
            if self.party.in_finale:  # its track takes the place of the keys, unless those have changed
                self.push(Track(self.context, self.party), chosen if familiar else rule_shown)
            else:
                self.push(get_ready.GetReady(self.context, self.party, hurried, familiar, found), chosen)

    def _ask_about_pad(self, player: Player) -> None:
        others = self.party.seats_but(player)

        def chosen(wish: _PadChoice | None) -> None:
            if wish is None:
                self._between_rounds()
                return
            free = [pad for pad in self.context.pads if all(pad_of(each.control) != pad for each in others)]
            if wish == "rest":
                player.resting = True
            elif wish == "keyboard":
                player.seat = replace(player.seat, control=keys.spare_key(others, self.context.keys))
            elif free and pad_of(player.seat.control) not in free:  # any other pad will do
                player.seat = replace(player.seat, control=PadButton(free[0]))
            self._get_ready()

        choices: list[Choice[_PadChoice]] = [
            Choice("pad", _("It is plugged in")),
            Choice("keyboard", _("Use the keyboard")),
        ]
        if self.party.played and len(self.party.at_table()) > FEWEST:
            choices.append(Choice("rest", _("Sit out")))
        title = _("The pad of {name} was unplugged.").format(name=player.seat.name)
        self.push(Dialog(self.context, title, "", choices), chosen)

    def _play(self, teach: bool) -> None:
        party, context = self.party, self.context
        setup = party.deal(slow=context.settings.slow_timers and not party.seed_chosen)
        self._save()
        played, stored = partial(self._played, teach=teach), saved.party_json(party)
        context.launcher.play(
            setup,
            played,
            teach=teach,
            results=False,
            known=party.taught,
            hands_free=party.is_show,
            party=stored,
        )

    def _played(self, session: AnySession | None, teach: bool) -> None:
        party = self.party
        if session and teach:
            lessons = session.mode.lessons(session.setup.options)
            lessons += session.mode.brief_lessons(session.setup) if party.is_show else []
            party.taught.extend(lesson.key for lesson in lessons if lesson.key not in party.taught)
        if session:
            party.score(session.runner.match)
        if not (session and session.over):
            self._between_rounds()
            return
        people = any(not player.seat.bot for player in party.players)
        if people and not self._owns_file:  # this party takes the place of any other evening's
            for unfinished in self._unfinished_rounds():
                self.context.store.abandon(unfinished, catalogue.modes())
        self._owns_file |= people
        if party.over and not (people and party.finalists()):
            self._finale()
        elif party.between_legs:
            self._play(teach)
        else:
            self._scoreboard(fresh=True)

    def _finale(self) -> None:
        def chosen(again: bool | None) -> None:
            if again:
                taught = self.party.taught
                self.party = self._new_party([replace(seat, hat=None) for seat in self.party.seats])
                self.party.taught = taught
                self._lobby()
            else:
                self.finish()

        archive.keep(self.party, self.context.store)
        if self._owns_file:
            self._file.discard()
        self._owns_file = False
        self.context.log.write(self.clock_ns, PartyEnded(self.party.scores))
        self.push(Finale(self.context, self.party), chosen)
