"""Rule 2 and the dealing of enigma cards: mixed clues, and no enigma twice."""

from functools import cache

from seethrough.kernel.contract import End
from seethrough.pictures.enigmas import built_in
from tests.games.imagine.driver import dealt

DECK = built_in()


@cache
def a_long_evening():
    """Each card and answer, while one room plays through the deck and on, in games of ten."""
    cards, answers, memory = [], [], {}
    for seed in range(len(DECK) // 10 + 10):
        table = dealt(["ana", "ben"], seed=seed, memory=memory)
        while table.winners is None:
            cards.append(table.card.lines)
            answers.append(table.turn())
        memory = table.memory
    return cards, answers


def test_a_card_has_eight_enigmas_each_with_its_clue():
    lines = dealt().card.lines
    assert len(set(lines)) == 8
    assert {(line.answer, line.clue) for line in lines} <= {
        (enigma.answer, enigma.clue) for enigma in DECK.values()
    }


def test_the_deck_is_shuffled():
    assert len({dealt(seed=seed).card.lines for seed in range(10)}) == 10


def test_a_card_mixes_its_clues_for_as_long_as_the_unplayed_enigmas_allow():
    cards, answers = a_long_evening()
    unplayed = {enigma.answer: enigma.clue for enigma in DECK.values()}
    for card, answer in zip(cards[: len(DECK)], answers, strict=False):
        assert len({line.clue for line in card}) == min(8, len(set(unplayed.values())))
        del unplayed[answer]


def test_a_giver_does_not_meet_lines_from_the_last_few_games():
    cards, _ = a_long_evening()
    lines = [line for card in cards[:30] for line in card]
    assert len(set(lines)) == len(lines)


def test_a_room_plays_no_enigma_twice_until_it_has_used_them_all():
    _, answers = a_long_evening()
    assert sorted(answers[: len(DECK)]) == sorted(enigma.answer for enigma in DECK.values())
    again = answers[len(DECK) :]
    assert len(set(again)) == len(again) == 100


def test_a_card_holds_only_enigmas_that_the_room_has_not_played():
    cards, answers = a_long_evening()
    for number, card in enumerate(cards[: len(DECK)]):
        assert {line.answer for line in card}.isdisjoint(answers[:number])


def test_the_last_enigma_does_not_come_back_first():
    for seed in range(20):
        table = dealt(seed=seed, memory={id_: True for id_ in DECK if id_ != "elephant"})
        assert table.turn() == "elephant"
        assert len(table.card.lines) == 8
        assert "elephant" not in [line.answer for line in table.card.lines]


def test_any_number_can_be_called_on_the_short_card_at_the_end_of_the_deck():
    table = dealt(memory=dict.fromkeys(list(DECK)[3:], True))
    assert table.call(8) is None
    assert (len(table.card.lines), table.card.number, table.card.may_choose) == (3, 2, (1, 3))


def test_an_enigma_is_used_up_when_its_clue_is_announced_and_not_before():
    table = dealt()
    table.call(1)
    assert not any(table.memory.values())
    table.announce()
    answer = table.answer
    table.send(End())
    assert [DECK[id_].answer for id_, played in table.memory.items() if played] == [answer]


def test_a_memory_may_name_enigmas_that_the_deck_lacks():
    table = dealt(memory=dict.fromkeys([*DECK, "from-another-deck"], True))
    assert len(table.card.lines) == 8
