from collections import Counter
from itertools import combinations, permutations

import pytest

from game.games.obake.rules.card import InvalidCard
from game.games.obake.rules.decks import BATH, DECKS, MIDNIGHT
from game.games.obake.rules.referee import Referee, rule_sets

# The oracle shares no code or data with the referee.
TRUE = {
    "bath": "white ghost,red towel,blue brush,green frog,grey bath",
    "classic": "white ghost,red chair,blue book,green bottle,grey mouse",
    "midnight": "white ghost,red perfume,red owl,blue clock,blue torch,"
    "black bat,black hat,green mirror,green key",
}
TRUE = {deck: [tuple(item.split()) for item in text.split(",")] for deck, text in TRUE.items()}


def oracle(deck, rules, items, reflection=None):
    colours, shapes = zip(*items, strict=True)
    exact = [shape for colour, shape in items if (colour, shape) in TRUE[deck]]
    left = exact or [shape for colour, shape in TRUE[deck] if colour not in colours and shape not in shapes]
    if "towel" in rules and "towel" in shapes and len(exact) < 2:
        left = [shape for colour, shape in TRUE[deck] if colour == colours[shapes.index("towel")]]
    if len(left) != 1:
        return "invalid"
    if reflection:
        return f"say {reflection[0]}" if "owl" in rules and "owl" in shapes else f"grab {reflection[1]}"
    if "ghost" in shapes and "clock" in shapes:
        return "say 11:55"
    if "language" in rules and "frog" in shapes:
        return f"say {left[0]} {'foreign' if exact else 'native'}"
    return f"{'say' if {'frog', 'book', 'owl'} & set(rules) & set(shapes) else 'grab'} {left[0]}"


def every_card(deck):
    colours = sorted({colour for colour, _shape in TRUE[deck]})
    size = 3 if deck == "midnight" else 2
    for shapes in combinations([shape for _colour, shape in TRUE[deck]], size):
        for chosen in permutations(colours, size):
            yield tuple(zip(chosen, shapes, strict=True))


def line(items, reflection=None):
    text = ", ".join(map(" ".join, items))
    text += "; time 11:55" if "clock" in text else ""
    return text + (f"; reflects {' '.join(reflection)}" if reflection else "")


def judged(referee, text):
    try:
        return str(referee.judge(referee.read(text)).answer)
    except InvalidCard:
        return "invalid"


@pytest.mark.parametrize(
    ("deck", "rules"), [(deck.name, rules) for deck in DECKS.values() for rules in rule_sets(deck)]
)
def test_every_card_under_every_set_of_rules(deck, rules):
    referee, cards = Referee(DECKS[deck], rules), list(every_card(deck))
    assert len(cards) == (5040 if deck == "midnight" else 200)
    for items in cards:
        assert judged(referee, line(items)) == oracle(deck, rules, items), items
        assert judged(referee, line(items[::-1])) == oracle(deck, rules, items), items


@pytest.mark.parametrize("rules", [("mirror",), ("mirror", "owl")])
def test_every_card_with_a_mirror_under_reflections(rules):
    referee = Referee(MIDNIGHT, rules)
    reflections = [
        (colour, shape) for colour in MIDNIGHT.colours for shape in MIDNIGHT.pieces if shape != "mirror"
    ]
    mirrors = [items for items in every_card("midnight") if "mirror" in line(items)]
    for number, items in enumerate(mirrors):
        for reflection in reflections[number % 8 :: 8]:
            assert judged(referee, line(items, reflection)) == oracle("midnight", rules, items, reflection)


def test_the_number_of_rule_sets():
    assert [len(rule_sets(deck)) for deck in DECKS.values()] == [6, 2, 4]


def test_the_counts_of_valid_cards():
    def bases(referee):
        texts = [
            text for text in map(line, every_card(referee.deck.name)) if judged(referee, text) != "invalid"
        ]
        return Counter(referee.judge(referee.read(text)).kind.split("+")[0] for text in texts)

    assert bases(Referee(BATH)) == {"true": 60, "absent": 60}
    assert bases(Referee(BATH, ("towel",))).total() == 148
    assert bases(Referee(MIDNIGHT)) == {"true": 1848, "absent": 432}


@pytest.mark.parametrize(
    ("card", "answers"),
    [
        ("white ghost, grey brush", ["grab ghost"] * 4),
        ("grey bath, blue ghost", ["grab bath"] * 4),
        ("red brush, green ghost", ["grab bath"] * 4),
        ("green bath, red ghost", ["grab brush"] * 4),
        ("white ghost, grey frog", ["grab ghost", "say ghost", "say ghost foreign", "say ghost foreign"]),
        ("green frog, blue bath", ["grab frog", "say frog", "say frog foreign", "say frog foreign"]),
        ("red bath, blue frog", ["grab ghost", "say ghost", "say ghost native", "say ghost native"]),
        ("white ghost, grey towel", ["grab ghost", "grab ghost", "grab ghost", "grab bath"]),
        ("red frog, blue towel", ["invalid", "invalid", "invalid", "say brush native"]),
        ("blue frog, red towel", ["grab towel", "say towel", "say towel foreign", "say towel foreign"]),
    ],
)
def test_the_worked_cards(card, answers):
    assert [judged(Referee(BATH, BATH.optional[:count]), card) for count in range(4)] == answers


@pytest.mark.parametrize(
    ("deck", "card", "kind", "reason"),
    [
        (BATH, "white ghost, grey brush", "true", "true"),
        (BATH, "red bath, blue frog", "absent+frog+language", "absent"),
        (BATH, "white ghost, grey towel", "true+towel", "towel"),
        (MIDNIGHT, "white ghost, red clock, blue owl; time 3:00", "true+clock", "clock"),
        (MIDNIGHT, "green mirror, blue owl, red key; reflects black torch", "true+mirror+owl", "owl"),
    ],
)
def test_a_verdict_tells_its_kind_and_reason(deck, card, kind, reason):
    referee = Referee(deck, deck.optional)
    verdict = referee.judge(referee.read(card))
    assert (verdict.kind, verdict.reason) == (kind, reason)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("white ghost", "3 items, not 1"),
        ("white ghost, red ghost, blue bat", "same shape"),
        ("white ghost, white hat, blue bat", "same colour"),
        ("grey ghost, red hat, blue bat", "no colour 'grey'"),
        ("white frog, red hat, blue bat", "no piece 'frog'"),
        ("white ghost, red hat, blue bat,", "a colour and a shape"),
        ("white ghost, red clock, blue bat", "shows no time"),
        ("white ghost, red clock, blue bat; time 25:00", "looks like 11:55"),
        ("white ghost, red clock, blue bat; time 1:30; time 3:00", "twice"),
        ("white ghost, red hat, blue bat; time 1:30", "no clock"),
        ("white ghost, red hat, blue bat; reflects red key", "no mirror"),
        ("white ghost, red mirror, blue bat; reflects red mirror", "itself"),
        ("white ghost, red mirror, blue bat; reflects red key", "needs the mirror rule"),
        ("white ghost, red hat, blue bat; soon", "'time' or 'reflects'"),
        ("white ghost, red owl, blue bat", "more than one"),
    ],
)
def test_a_bad_card_is_refused_with_its_fault(text, fault):
    referee = Referee(MIDNIGHT)
    with pytest.raises(InvalidCard, match=fault):
        referee.judge(referee.read(text))
