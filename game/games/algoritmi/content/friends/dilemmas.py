"""Dilemmas about one player. No answer is right, and any two of the three make a choice."""

from game.core.language import N_
from game.games.algoritmi.content.friends.kinds import Dilemma

DILEMMAS = (
    Dilemma(
        N_("A ghost moves in with {name}. What next?"),
        (N_("A fight for the sofa"), N_("It gets a chore list"), N_("They start a podcast")),
    ),
    Dilemma(
        N_("{name} waves back. The wave was for someone else."),
        (N_("Waves even harder"), N_("Turns it into a stretch"), N_("Moves abroad")),
    ),
    Dilemma(
        N_("Zombies! What does {name} grab first?"),
        (N_("A frying pan"), N_("A phone charger"), N_("Snacks for the zombies")),
    ),
    Dilemma(
        N_("The waiter brings the wrong dish. {name}…"),
        (N_("Sends it back"), N_("Eats it and says “lovely”"), N_("Goes to find its owner")),
    ),
    Dilemma(
        N_("{name} gets one small superpower."),
        (N_("Every light turns green"), N_("The pillow is always cool"), N_("Pigeons obey")),
    ),
    Dilemma(
        N_("A huge spider is in the bath. {name}…"),
        (N_("Picks it up"), N_("Calls for help"), N_("It is the spider's bath now")),
    ),
    Dilemma(
        N_("{name} writes “on my way”. From where?"),
        (N_("Still in the shower"), N_("Really on the way"), N_("The sofa, in one sock")),
    ),
    Dilemma(
        N_("{name} joins a jewel heist. As what?"),
        (N_("The getaway driver"), N_("The one with the plan"), N_("The distraction")),
    ),
    Dilemma(
        N_("{name} builds a wardrobe. Three screws are left."),
        (N_("“Those are spares”"), N_("Starts all over again"), N_("Hides the screws")),
    ),
    Dilemma(
        N_("Aliens ask {name} to take them to our leader."),
        (N_("“That would be me”"), N_("“Sorry, I'm not from here”"), N_("Takes them to a cat")),
    ),
    Dilemma(
        N_("The last slice of pizza. {name}…"),
        (N_("Has already eaten it"), N_("Asks, and prays"), N_("Takes half. Then half again")),
    ),
    Dilemma(
        N_("An unknown number calls. {name}…"),
        (N_("Answers at once"), N_("Searches for the number"), N_("Keeps very still")),
    ),
    Dilemma(
        N_("Karaoke night. Where is {name}?"),
        (N_("Won't give the mic back"), N_("Guarding the coats"), N_("On the tambourine")),
    ),
    Dilemma(
        N_("{name} has a time machine. First stop?"),
        (N_("The dinosaurs"), N_("Last night, to sleep more"), N_("An old argument, to win it")),
    ),
    Dilemma(
        N_("{name} forgets a name while introducing someone."),
        (N_("Guesses boldly"), N_("Owns up"), N_("Has a coughing fit")),
    ),
    Dilemma(
        N_("The flight is at noon. {name} gets to the airport…"),
        (N_("At the final call"), N_("Before sunrise"), N_("On time. Wrong airport")),
    ),
    Dilemma(
        N_("A goose blocks the path. {name}…"),
        (N_("Hisses first"), N_("Takes the long way"), N_("Tries to reason with it")),
    ),
    Dilemma(
        N_("{name} rules the world. The first law?"),
        (N_("Slow walkers keep right"), N_("Naps are compulsory"), N_("Every dog gets a vote")),
    ),
    Dilemma(
        N_("The haircut is a disaster. {name} says…"),
        (N_("“Fix it”"), N_("“Perfect, thanks!”"), N_("“Where do you sell hats?”")),
    ),
    Dilemma(
        N_("A noise downstairs at 3 a.m. {name}…"),
        (N_("Goes down with a shoe"), N_("Trusts the blanket"), N_("Sleeps through it all")),
    ),
    Dilemma(
        N_("{name} is losing a board game."),
        (N_("Demands a rematch"), N_("Rereads the rules"), N_("Blames the chair")),
    ),
    Dilemma(
        N_("What is the life story of {name} called?"),
        (N_("“I Told You So”"), N_("“Five More Minutes”"), N_("“Why Did I Come In Here?”")),
    ),
    Dilemma(
        N_("A big red button says DO NOT PRESS. {name}…"),
        (N_("Has pressed it"), N_("Guards it"), N_("Gets a friend to press it")),
    ),
    Dilemma(
        N_("{name} is on a desert island. Day one?"),
        (N_("Builds a raft"), N_("Enjoys the peace at last"), N_("Befriends a coconut")),
    ),
    Dilemma(
        N_("How does {name} leave a party?"),
        (N_("Last, with the bins"), N_("Vanishes without a word"), N_("An hour of goodbyes")),
    ),
    Dilemma(
        N_("{name} is given a hideous jumper."),
        (N_("“Is there a receipt?”"), N_("Wears it at every visit"), N_("Honestly loves it")),
    ),
    Dilemma(
        N_("{name} is lost in a strange city."),
        (N_("“It's a shortcut”"), N_("Asks the way"), N_("Follows a nice dog")),
    ),
    Dilemma(
        N_("{name} gets a clone. What is its job?"),
        (N_("Partner in crime"), N_("It goes to work"), N_("Someone to blame")),
    ),
    Dilemma(
        N_("Someone jumps the queue. {name}…"),
        (N_("Speaks up"), N_("Sighs very loudly"), N_("Plots revenge for years")),
    ),
    Dilemma(
        N_("The recipe says one clove of garlic. {name} uses…"),
        (N_("The whole head"), N_("One clove"), N_("A takeaway menu")),
    ),
    Dilemma(
        N_("{name} is in a horror film. As whom?"),
        (N_("“Let's split up!”"), N_("The one who went home"), N_("Secretly the monster")),
    ),
    Dilemma(
        N_("Tonight's plans are cancelled. {name}…"),
        (N_("Has new ones in a minute"), N_("Was in pyjamas anyway"), N_("Had forgotten them")),
    ),
    Dilemma(
        N_("{name} gets a dragon. What for?"),
        (N_("Skipping the traffic"), N_("Warming the bed"), N_("Making toast")),
    ),
    Dilemma(
        N_("The lift is stuck. After five minutes {name} is…"),
        (N_("Climbing out of the roof"), N_("Rationing the mints"), N_("Leading a singalong")),
    ),
    Dilemma(
        N_("{name} drops a biscuit on the floor."),
        (N_("Five-second rule"), N_("A sad goodbye"), N_("Offers it to a friend")),
    ),
    Dilemma(
        N_("A magician needs a volunteer. {name}…"),
        (N_("Is already on stage"), N_("Studies the floor"), N_("Points at a friend")),
    ),
    Dilemma(
        N_("How does {name} pack for a weekend?"),
        (N_("A toothbrush and hope"), N_("With a spreadsheet"), N_("Nine tops, no socks")),
    ),
    Dilemma(
        N_("{name} wakes up as a cat. What first?"),
        (N_("Push things off tables"), N_("Go back to sleep"), N_("Get stuck in a box")),
    ),
    Dilemma(
        N_("A friend's cake is awful. {name}…"),
        (N_("Says so"), N_("Takes a second slice"), N_("Feeds the pot plant")),
    ),
    Dilemma(
        N_("The lake is ice cold. {name}…"),
        (N_("Jumps in screaming"), N_("Needs twenty minutes"), N_("Holds the towels")),
    ),
    Dilemma(
        N_("{name} is a ghost now. How does the haunting go?"),
        (N_("Chains and screaming"), N_("Turns off spare lights"), N_("Steals single socks")),
    ),
    Dilemma(
        N_("The printer will not print. {name} tries…"), (N_("A good thump"), N_("The manual"), N_("Begging"))
    ),
    Dilemma(
        N_("{name} wins a prize. The speech?"),
        (N_("“About time”"), N_("“Thanks.” Runs off"), N_("Forty minutes, with tears")),
    ),
    Dilemma(
        N_("{name} spots an old classmate in a shop."),
        (N_("Shouts across the aisle"), N_("Hides behind the cereal"), N_("Hugs the wrong person")),
    ),
    Dilemma(
        N_("{name} adopts a parrot. What does it learn first?"),
        (N_("“Hurry up!”"), N_("“Sorry, sorry”"), N_("“Where's my phone?”")),
    ),
    Dilemma(
        N_("The work is due on Friday. {name} starts…"),
        (N_("On Friday"), N_("Last month"), N_("Cleaning the oven")),
    ),
    Dilemma(
        N_("A genie gives {name} one wish."),
        (N_("Haggles for more"), N_("Asks for it in writing"), N_("Panics: “A sandwich!”")),
    ),
    Dilemma(
        N_("{name} trips in a busy street."),
        (N_("Takes a bow"), N_("Pretends to jog"), N_("Glares at the pavement")),
    ),
)
