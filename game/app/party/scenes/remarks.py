"""What the host says between a show's rounds."""

from game.app.party.party import Party, places_of
from game.core.language import N_
from game.ui.host import Host
from game.ui.remarks import Remark

WELCOME = Remark(
    "bow",
    (
        N_("Good evening! I am your host, and I have been dying to meet you."),
        N_("Welcome! Find your keys. Mine went straight through my fingers."),
        N_("What a lively crowd! I remember being that."),
    ),
)
NEXT_ROUND = Remark(
    "talk",
    (
        N_("You know this one. No excuses now."),
        N_("Once more, with spirit! I brought plenty."),
        N_("Stretch those fingers. I would, if I had any."),
        N_("Time for revenge. I know all about unfinished business."),
    ),
)
PROUD_JUNIOR = Remark(
    "cheer",
    (
        N_("{name} beat a grown-up! I saw it, and I shall tell everyone."),
        N_("Small paws, big points. Well done, {name}!"),
        N_("{name} may stay up late tonight. Ghost's orders."),
    ),
)
FIRST_LEADER = Remark(
    "talk",
    (
        N_("{name} leads. Everyone else, please glare at {name}."),
        N_("A strong start, {name}. I had one of those too, and look at me."),
    ),
)
NEW_LEADER = Remark(
    "gasp",
    (
        N_("{name} takes the crown! It is still warm."),
        N_("A new leader! {name}, try to look surprised."),
        N_("{name} is on top. Enjoy the view, briefly."),
        N_("Did you feel that chill? That was {name} going past."),
    ),
)
RUNAWAY = Remark(
    "talk",
    (
        N_("{name} is {count} ahead. Perhaps offer them a very large sandwich."),
        N_("{count} points clear! Has anyone checked {name} for extra arms?"),
        N_("{name} leads by {count}. The rest of you: it is called a plot twist."),
    ),
)
TIGHT = Remark(
    "gasp",
    (
        N_("So close at the top that I could not float between them."),
        N_("Neck and neck! I do miss having one."),
        N_("Nobody breathe. I have managed it for years."),
    ),
)
CLIMBER = Remark(
    "cheer",
    (
        N_("Watch out for {name}, creeping up. Lovely technique."),
        N_("{name} is rising! I know the feeling."),
        N_("Behind you! It is {name}!"),
    ),
)
CHAMPION = Remark(
    "bow",
    (
        N_("{name}! I shall haunt you with pride."),
        N_("All hail {name}, who now does the washing-up."),
        N_("{name}, you will be remembered. For at least a week."),
    ),
)

_RUNAWAY, _TIGHT = 15, 4  # points of a lead
_STAYS = 30  # seconds: until the screen changes


def introduce(host: Host, party: Party) -> None:
    blurb = Remark("talk", (party.upcoming.blurb,) if party.upcoming.blurb else ())
    occasion = [] if party.played else [WELCOME]
    for remark in (*occasion, blurb, *([] if party.in_finale or occasion else [NEXT_ROUND])):
        if host.say(remark, _STAYS):
            return


def on_standings(host: Host, party: Party) -> None:
    """The most striking thing that the last round did to them, if the host has words left for it."""
    now, before = places_of(party.scores), places_of([each.points_before for each in party.players])
    first, second, *_rest = sorted(party.scores, reverse=True)
    leader = now.index(1)
    climber = max(range(len(now)), key=lambda index: before[index] - now[index])
    proud = [party.players.index(player) for player in party.proud_juniors()]
    moments = (
        (PROUD_JUNIOR, min(proud, default=0), bool(proud)),
        (FIRST_LEADER, leader, party.played == 1 and first > second),
        (NEW_LEADER, leader, first > second and before[leader] > 1),
        (RUNAWAY, leader, first - second >= _RUNAWAY),
        (CLIMBER, climber, before[climber] - now[climber] >= 2),
        (TIGHT, leader, party.played > 1 and first - second <= _TIGHT),
    )
    for remark, index, happened in moments:
        if happened and host.say(remark, _STAYS, name=party.players[index].seat.name, count=first - second):
            return
