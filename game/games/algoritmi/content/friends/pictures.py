"""Questions for a table with a junior, which can be answered from their pictures alone."""

from game.core.language import N_
from game.games.algoritmi.content.friends.kinds import Dilemma, Temper, Vote

BOLD, CAREFUL, ODD = Temper

DILEMMAS = (
    Dilemma(
        N_("What would {name} eat for dinner?"),
        ("things/pizza", "things/broccoli", "things/ice_cream"),
        topic="things/plate",
    ),
    Dilemma(
        N_("What would {name} ride?"),
        ("things/rocket", "things/train", "things/balloon"),
        topic="things/wheel",
    ),
    Dilemma(
        N_("What would {name} take to bed?"),
        ("things/dinosaur", "things/teddy", "things/robot"),
        topic="things/bed",
    ),
    Dilemma(
        N_("What would {name} run away from?"),
        ("things/snake", "things/thunder", "things/spider"),
        topic="things/running",
        scary=True,
    ),
    Dilemma(N_("Who would {name} hug?"), ("animals/3", "animals/0", "animals/9"), topic="things/hug"),
    Dilemma(
        N_("Where would {name} live?"), ("things/castle", "things/tent", "things/igloo"), topic="things/house"
    ),
    Dilemma(
        N_("Which treat would {name} pick?"),
        ("things/cake", "things/strawberry", "things/lolly"),
        topic="things/plate",
    ),
    Dilemma(
        N_("What would {name} play in a band?"),
        ("show/drum", "things/guitar", "things/trumpet"),
        topic="things/song",
    ),
    Dilemma(
        N_("Which weather would {name} order?"),
        ("things/snowman", "things/sun", "things/rainbow"),
        topic="things/window",
    ),
    Dilemma(
        N_("Who would {name} share a bath with?"),
        ("animals/6", "animals/2", "animals/1"),
        topic="things/bath",
    ),
    Dilemma(
        N_("What would {name} take to the park?"),
        ("things/football", "things/teddy", "things/kite"),
        topic="things/slide",
    ),
    Dilemma(
        N_("Who would {name} ride to school?"),
        ("things/dinosaur", "animals/4", "animals/7"),
        topic="things/school",
    ),
    Dilemma(
        N_("Which hat would {name} wear?"), ("hats/pirate", "hats/chef", "hats/wizard"), topic="things/mirror"
    ),
    Dilemma(
        N_("Who would {name} hide from?"),
        ("things/dinosaur", "title/host", "things/robot"),
        topic="things/hiding",
        scary=True,
    ),
    Dilemma(
        N_("Which pet would {name} choose?"),
        ("things/snake", "animals/0", "animals/8"),
        topic="things/pet_bowl",
    ),
    Dilemma(
        N_("What would {name} grow?"),
        ("things/watermelon", "things/carrot", "things/broccoli"),
        topic="things/watering_can",
    ),
    Dilemma(
        N_("Which animal would {name} like to be?"),
        ("animals/3", "animals/5", "animals/6"),
        topic="things/mirror",
    ),
    Dilemma(
        N_("Which present would {name} open first?"),
        ("things/robot", "things/guitar", "things/kite"),
        topic="things/present",
    ),
    Dilemma(
        N_("What would {name} build from a box?"),
        ("things/rocket", "things/boat", "things/castle"),
        topic="things/box",
    ),
    Dilemma(
        N_("What would {name} have for breakfast?"),
        ("things/cake", "things/carrot", "things/pizza"),
        topic="things/plate",
    ),
    Dilemma(
        N_("Who would {name} hate to find in a shoe?"),
        ("animals/6", "animals/9", "things/spider"),
        topic="things/shoe",
        scary=True,
    ),
    Dilemma(
        N_("What would {name} draw?"),
        ("things/dinosaur", "things/rainbow", "things/snowman"),
        topic="things/drawing",
    ),
    Dilemma(
        N_("Which holiday would {name} like best?"),
        ("things/boat", "things/tent", "things/balloon"),
        topic="things/suitcase",
    ),
    Dilemma(
        N_("What would {name} never share?"),
        ("things/ice_cream", "things/strawberry", "things/watermelon"),
        topic="things/chest",
    ),
)

# The hat is the question.
VOTES = (
    Vote(N_("Who would make the best pirate?"), N_("The Pirate"), "pirate", BOLD),
    Vote(N_("Who would make the best wizard?"), N_("The Wizard"), "wizard", CAREFUL),
    Vote(N_("Who would make the best cook?"), N_("The Cook"), "chef", CAREFUL),
    Vote(N_("Who would make the loudest Viking?"), N_("The Viking"), "viking", BOLD),
    Vote(N_("Who would make the best sheriff?"), N_("The Sheriff"), "cowboy", BOLD),
    Vote(N_("Who would make the funniest clown?"), N_("The Clown"), "jester", ODD),
    Vote(N_("Who is the biggest sleepyhead?"), N_("Sleepyhead"), "nightcap", CAREFUL),
    Vote(N_("Who should fly off in this hat?"), N_("The Helicopter"), "propeller", ODD),
    Vote(N_("Who would look best in a traffic cone?"), N_("Roadworks"), "cone", ODD),
    Vote(N_("Who is always as good as gold?"), N_("Good as Gold"), "halo", CAREFUL),
)
