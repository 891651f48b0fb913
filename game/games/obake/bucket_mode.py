"""The bucket, as the menus, the command line and the party see it."""

from collections.abc import Sequence
from dataclasses import replace

from game.core.chance import Stream
from game.core.choosing import offer_bindings, offer_count
from game.core.language import N_, _
from game.core.layouts import KeyBindings
from game.core.match import MAX_SEATS, Seat, Setup
from game.core.mode import Lesson, Mode
from game.core.record import PlayerData
from game.core.seating import has_junior
from game.games.obake.bucket_bot import BucketBot
from game.games.obake.rules.bucket import (
    BucketAction,
    BucketDeal,
    BucketEvent,
    BucketMatch,
    BucketOptions,
    BucketView,
    deal_turns,
)
from game.games.obake.rules.last_door import LastDoorMatch


class BucketMode(Mode[BucketOptions, BucketDeal, BucketAction, BucketEvent, BucketView]):
    name = "bucket"
    title = N_("Trust me!")
    tagline = N_("Hide a bucket of water, and talk your friends under it.")
    place = "stage"
    seats = range(2, MAX_SEATS + 1)
    usual_seats = 3
    defaults = BucketOptions()
    deal_type = BucketDeal
    action_type = BucketAction

    def validate(self, options: BucketOptions, seats: Sequence[Seat]) -> BucketOptions:
        return replace(super().validate(options, seats), doors=offer_count(seats))

    def deal(self, setup: Setup[BucketOptions], player_data: PlayerData) -> BucketDeal:
        return deal_turns(setup)

    def start(
        self, setup: Setup[BucketOptions], dealt: BucketDeal, player_data: PlayerData | None
    ) -> BucketMatch:
        return (LastDoorMatch if setup.head_starts else BucketMatch)(setup, dealt)

    def bot(self, setup: Setup[BucketOptions], seat: int, stream: Stream) -> BucketBot:
        return BucketBot(seat, setup.seats[seat].bot or "normal", stream)

    def bindings(self, options: BucketOptions) -> KeyBindings:
        return offer_bindings(options.doors)

    def lessons(self, options: BucketOptions) -> list[Lesson]:
        lines = (
            _("One of you secretly hides a bucket over a door."),
            _("They call one door safe. They may be lying!"),
            _("Pick a door. Stay dry, and its sweets are yours. Get wet, and the trickster scores."),
        )
        return [Lesson("obake-bucket", _(self.title), lines)]

    def brief_lessons(self, setup: Setup[BucketOptions]) -> list[Lesson]:
        junior = has_junior(setup.seats)
        if junior:
            lines = _("Hide the bucket!"), _("True or a fib?"), _("Pick a dry door!")
        else:
            lines = (
                _("One of you hides a bucket over a door."),
                _("They call one door safe. They may be lying!"),
                _("Pick a dry door to win its sweets."),
            )
        return [replace(each, lines=lines, large_picture=junior) for each in self.lessons(setup.options)]


BUCKET = BucketMode()
