from itertools import pairwise, product

import pytest

from game.core.chance import Stream
from game.games.algoritmi.rules.algorithms import RULES
from game.games.algoritmi.rules.card import COLOURS, SLOTS
from tests.games.algoritmi.shorthand import column, columns, pairs

# Worked out from the explanations, on tests that the printed cards do not have.
# With a secret comes the value of the rule's parameters.
EXAMPLES = {
    "lift": "kwww/...r>wwwr kwkw/...r>wwrw wkkk/...r>wrww",
    "sum": "kwww/kwww>wwkk kkkw/wwwk>kkkk",
    "not": "kkww>wwkk wwwk>kkkw",
    "bat": "rgby/vvrg>grvv",
    "torch": "rgbv/y..y>rkkv",
    "tug_of_war": "rrrr/b...>wrrr r.../.bbb>wwbb rr../..bb>wwww",
    "newton": "ryww>wwry rwwg>wwrg ygww>ygww",
    "palette": "byr./rbry>vgry vgvg/yrbv>kkvk",
    "roadworks": "vgb./y...>vygb g.../byvr>rgby",
    "fashion": "rrgb/ggyb>gggg kbyk/bbrg>kbbk",
    "bus": ("...b>wbbb ...b/.bbb>wwwb ..../...b>wwww", 2),
    "scheherazade": (
        "...k>rgvb ..kk>vgrb .kkk>vbrg",
        tuple(map(column, ["rgvb", "vgrb", "vbrg", "rbvg", "grbv", "brgv", "bvgr"])),
    ),
    "cannonballs": ("..rg/..by>wwrg ...b/...y>wwww ...b/...r>wwwr ...r/..by>wwby", ("red", 11)),
    "umbrella": "rgvy/..k.>bbvy",
    "snap": "rgby/ggyy>ggyy rgby/gbbr>bbbw",
    "big_wheel": "rgby/...k>gbyr rgby/.kkk>yrgb",
    "islands": "gggg/bbbb>wwwg gbgb/bgbb>wggg gbbg/gbbg>wwgg gbgb/gggb>wwwg",
    "understudies": "rggb/ygvk>ryvb",
    "odd_socks": "rgb./yr.g>ywbw",
    "twins": "vvvv/vvv.>rvvv v.../v...>wwwv",
    "sloth": "...r/..gy>wwww vvvv/.yyy>wwgy ..gg/...r>vvvv",
    "river": "ryg./...b>rwwb ry.b/..g.>rygb r..b/.yg.>rywb",
    "traffic_lights": "rygr/kkk.>gryr",
    "sweet_shop": ("rr../gb..>wyyy b.../b...>yyyy", {"red": 0, "green": 1, "blue": 2}),
    "pancakes": "rgby/b...>bgry rgby/gy..>ybrg",
    "roman": "k...>rwww kkkk>rvww kkkk/k...>vwww kkkk/kkkk>vrrr",
    "chickenpox": "gbyr/rggg>rbrr",
    "submarine": ("kk../..k.>brbw", (0, range(1, 4))),
    "dragons": ("rgbr/gbrr>rgbw", frozenset({("red", "green"), ("green", "blue"), ("blue", "red")})),
    "goldilocks": "rrg./g.rb>wwgg yyyb/bbbr>wyyy",
    "banana_skins": "rgbv/yyy.>gbvr rgbv/.y..>rbgv",
    "rainbow": "vbrg/b..y>rgbv vbrg/y..y>vbrg vbrg/b...>vbrg",
    "bed": "rgby/.k..>rkgb rg.y/k...>krgy r.by/.k..>rkby",
    "railway": "rkgb/yvbk>rvbb rgby/kvvv>rgby",
    "pirates": ("yyyy/yyy.>wyyy yyyy/yyyy>wwww", 4),
    "electrician": "kyky/r...>ykky kkkk/rr..>kkyk",
    "safe": "rgby/rbgv>wyyg",
    "musketeers": "gvyg/vygg>ygvg",
    "parcel": "rgby/bygr>rbgy",
    "binary": "wyyy/wwwy>ywww wywy/wywy>ywyw",
}


@pytest.mark.parametrize("name", RULES)
def test_a_rule_gives_its_worked_examples(name):
    text, secret = EXAMPLES[name] if isinstance(EXAMPLES[name], tuple) else (EXAMPLES[name], None)
    idea, played = RULES[name].whole, pairs(text)
    assert secret in idea.secrets
    for place, (test, answer) in enumerate(played):
        assert idea.answer(secret, played[:place], test) == answer


@pytest.mark.parametrize("name", RULES)
def test_any_test_gets_four_balls_or_no_answer(name):
    """Rivals are tried on whatever a player paints."""
    stream = Stream(name)
    for idea in (RULES[name].whole, RULES[name].half):
        for _ in range(150):
            slots = stream.sample((None, *COLOURS), stream.between(1, 8))
            test = tuple(tuple(stream.choice(slots) for _ in range(SLOTS)) for _ in range(2))
            earlier = pairs("rgby/k...>wwrr")[: stream.below(2)]
            answer = idea.answer(stream.choice(idea.secrets), earlier, test)
            assert answer is None or (len(answer) == SLOTS and set(answer) <= set(COLOURS))


@pytest.mark.parametrize("name", RULES)
def test_a_rule_that_looks_back_says_so(name):
    rule, stream = RULES[name], Stream(name)
    tests = [rule.draw(stream) for _ in range(40)]
    secret, earlier = rule.whole.secrets[0], pairs("rgby/.gby>wbbb")
    answer = rule.whole.answer
    assert any(answer(secret, (), test) != answer(secret, earlier, test) for test in tests) == rule.memory


def test_islands_agrees_with_a_flood_fill_on_every_map():
    for slots in product(("green", "blue"), repeat=8):
        land, count = {divmod(place, 4) for place, ball in enumerate(slots) if ball == "green"}, 0
        while land:
            count, shore = count + 1, {land.pop()}
            while shore := {(x, y) for x, y in land if any(abs(x - a) + abs(y - b) == 1 for a, b in shore)}:
                land -= shore
        assert RULES["islands"].whole.answer(None, (), (slots[:4], slots[4:])).count("green") == count


def test_every_week_of_the_queen_follows_the_story_and_settles_day_seven():
    weeks = RULES["scheherazade"].whole.secrets
    orders = {order for week in weeks for order in week}
    assert (len(set(weeks)), len(orders)) == (128, 8)
    for order in orders:
        assert not {frozenset(gems) for gems in pairwise(order)} & {
            frozenset(("red", "violet")),
            frozenset(("green", "blue")),
        }

    def one_swap(first, second):
        return sum(a != b for a, b in zip(first, second, strict=True)) == 2

    for week in weeks:
        assert [one_swap(*days) for days in pairwise(week)] == [True, True, True, False, True, True]
        assert [order for order in orders - set(week[:6]) if one_swap(week[5], order)] == [week[6]]


@pytest.mark.parametrize(
    ("name", "test"),
    [
        ("lift", "wwww/...r"),
        ("sum", "kkkk/k..."),
        ("palette", "r.../y..."),
        ("fashion", "rrgg"),
        ("sloth", "..rr/..gg"),
        ("binary", "y.../y..."),
        ("bus", "..../.bbb"),
    ],
)
def test_a_rule_is_silent_where_it_has_no_answer(name, test):
    idea = RULES[name].whole
    assert all(idea.answer(secret, (), columns(test)) is None for secret in idea.secrets)
