"""The human machine as the menus, the command line and the party know it."""

from collections.abc import Sequence
from dataclasses import replace

from game.core.chance import Stream
from game.core.choosing import offer_bindings, offer_count
from game.core.game import MatchPlan, PartyTable
from game.core.language import N_, _
from game.core.layouts import KeyBindings
from game.core.match import MAX_SEATS, Seat, Setup
from game.core.mode import Lesson, Mode
from game.core.record import PlayerData
from game.core.seating import has_junior
from game.games.algoritmi.bots.friend import Friend
from game.games.algoritmi.content.friends import dealer
from game.games.algoritmi.rules.friends.match import Friends
from game.games.algoritmi.rules.friends.types import (
    FriendsAction,
    FriendsEvent,
    FriendsOptions,
    FriendsSummary,
    FriendsView,
    Turn,
)

_SHOW_QUESTIONS = 8
_REMEMBERED_MATCHES = 20  # their questions come last
_TABLE_CYCLE = 840  # a multiple of every table's size


class FriendsMode(Mode[FriendsOptions, list[Turn], FriendsAction, FriendsEvent, FriendsView]):
    name = "friends"
    title = N_("The human machine")
    tagline = N_("The secret rule is your friend")
    place = "fair"
    seats = range(2, MAX_SEATS + 1)
    usual_seats = 3
    defaults = FriendsOptions()
    deal_type = list[Turn]
    action_type = FriendsAction

    def validate(self, options: FriendsOptions, seats: Sequence[Seat]) -> FriendsOptions:
        return replace(super().validate(options, seats), offers=3 if offer_count(seats) == 3 else 2)

    def plan_for(self, table: PartyTable) -> MatchPlan[FriendsOptions]:
        """A show's round. The turns in the machine go on round the table from its last one."""
        first = Stream(table.seed, "subject").below(_TABLE_CYCLE)
        options = FriendsOptions(
            questions=_SHOW_QUESTIONS,
            offers=3 if offer_count(table.seats) == 3 else 2,
            asked=tuple(table.cards_seen),
            first_subject=first + sum(number in dealer.DILEMMAS for number in table.cards_seen),
        )
        return MatchPlan(self, options)

    def deal(self, setup: Setup[FriendsOptions], player_data: PlayerData) -> list[Turn]:
        records = [] if setup.seed_chosen else player_data.history(self.name, last=_REMEMBERED_MATCHES)
        summaries = filter(None, (record.summary_as(FriendsSummary) for record in records))
        earlier = [number for summary in summaries for number in summary.asked]
        return dealer.deal(setup, [*earlier, *setup.options.asked])

    def start(
        self, setup: Setup[FriendsOptions], dealt: list[Turn], player_data: PlayerData | None
    ) -> Friends:
        dealer.check(dealt, setup)
        return Friends(setup, dealt, {number: vote.hat for number, vote in dealer.VOTES.items()})

    def bot(self, setup: Setup[FriendsOptions], seat: int, stream: Stream) -> Friend:
        return Friend(seat, setup.seats[seat], stream)

    def lessons(self, options: FriendsOptions) -> list[Lesson]:
        lines = (
            _("In the machine? Secretly pick what you would really do."),
            _("Everyone else: guess that pick."),
            _("Faces to choose from? Vote as most of the room will."),
        )
        return [Lesson("algoritmi-friends", _("Know your friends"), lines)]

    def brief_lessons(self, setup: Setup[FriendsOptions]) -> list[Lesson]:
        """Two players have no votes."""
        (lesson,) = self.lessons(setup.options)
        if has_junior(setup.seats):
            lines = _("One of you picks."), _("The rest guess!"), _("Vote for a face!")
            lesson = replace(lesson, lines=lines, large_picture=True)
        return [replace(lesson, lines=lesson.lines[:2]) if len(setup.seats) == 2 else lesson]

    def bindings(self, options: FriendsOptions) -> KeyBindings:
        return offer_bindings(options.offers)


FRIENDS = FriendsMode()
