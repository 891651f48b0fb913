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
ALL_ON_ONE = Remark(
    "gasp",
    (
        N_("Everyone is counting on {name}. No pressure."),
        N_("All paws on {name}! Do try to breathe."),
    ),
)
LONE_BELIEVER = Remark(
    "laugh",
    (
        N_("Only {name} believes in {name}. That is the spirit!"),
        N_("{name} has one fan, and it is {name}."),
    ),
)
TURNCOAT = Remark(
    "gasp",
    (
        N_("{name} bets on {rival}, and not on {name}. So modest!"),
        N_("{name} is backing {rival}. Watch for suspicious mistakes."),
    ),
)
UNBACKED = Remark(
    "laugh",
    (
        N_("Nobody picked {name}? Make them sorry, {name}!"),
        N_("Remember these faces, {name}. Not one believed in you."),
    ),
)
FAN = Remark(
    "cheer",
    (
        N_("{name}, cheer for {rival}. Louder!"),
        N_("{rival}, do it for {name}!"),
    ),
)
JAR_FULL = N_("You filled the jar together. This prize is for you all!")
CHAMPION = Remark(
    "bow",
    (
        N_("{name}! I shall haunt you with pride."),
        N_("All hail {name}, who now does the washing-up."),
        N_("{name}, you will be remembered. For at least a week."),
    ),
)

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
        (RUNAWAY, leader, first - second >= max(4, len(now))),
        (CLIMBER, climber, before[climber] - now[climber] >= 2),
        (TIGHT, leader, party.played > 1 and first - second <= 2),
    )
    for remark, index, happened in moments:
        if happened and host.say(remark, _STAYS, name=party.players[index].seat.name, count=first - second):
            return


def on_bets(host: Host, party: Party) -> None:
    """The most striking of the bets. A junior is never teased."""
    table = party.at_table()
    runners = [table[seat] for seat in party.odds().runners]
    backs = {player: runners[player.bet] for player in table if player.bet is not None}
    fans = {runner: [player for player in backs if backs[player] is runner] for runner in runners}
    grown = [runner for runner in runners if not runner.seat.junior]
    moments = (
        *((ALL_ON_ONE, each, each) for each in runners if len(fans[each]) == len(table)),
        *((UNBACKED, each, each) for each in grown if backs and not fans[each]),
        *((LONE_BELIEVER, each, each) for each in grown if fans[each] == [each]),
        *((TURNCOAT, each, backs[each]) for each in grown if backs.get(each, each) is not each),
        *((FAN, each, runner) for each, runner in backs.items() if runner is not each),
    )
    for remark, player, rival in moments:
        if host.say(remark, _STAYS, name=player.seat.name, rival=rival.seat.name):
            return
