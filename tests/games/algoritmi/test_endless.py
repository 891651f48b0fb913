import pytest

from game.core.chance import Stream
from game.core.mode import run_to_end
from game.games.algoritmi.content.card_file import card_bytes, read_card
from game.games.algoritmi.content.endless import invent
from game.games.algoritmi.content.fairness import judge
from game.games.algoritmi.rules import blocks
from game.games.algoritmi.rules.card import DIFFICULTIES


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_invented_cards_are_fair_varied_and_need_every_block(difficulty):
    cards = [invent(Stream(seed), difficulty) for seed in range(10)]
    assert len({card.blocks for card in cards}) >= 8
    for card in cards:
        program = blocks.parse(card.blocks)
        assert len(program) in (2, 3) and card.difficulty == difficulty
        assert run_to_end(judge(card)).fair
        assert card.name and blocks.explanation(card) == blocks.explain(program)
        for place in range(1, len(program)):
            shorter = program[:place] + program[place + 1 :]
            assert any(blocks.run(shorter, test) != answer for test, answer in card.pairs[:-1])


def test_a_seed_always_invents_the_same_card_and_it_can_be_saved(tmp_path):
    path = tmp_path / "card.tmx"
    path.write_bytes(card_bytes(invent(Stream(3), "hard")))
    assert read_card(path) == invent(Stream(3), "hard")
