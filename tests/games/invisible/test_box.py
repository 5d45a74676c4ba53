"""Rules 1 to 5 and 7: the cards, the tokens and the answer to each card."""

from collections import Counter

import pytest

from seethrough.games.invisible.cards import CHARACTERS, THINGS, TOKENS, deck, showing
from tests.games.invisible.driver import EVERYTHING, NOTHING, dealt, invisible, missing, only


def test_the_wizard_and_the_witch_own_the_same_fifteen_things():
    owned = {who: {thing for card in deck(who) for thing in showing(card)} for who in CHARACTERS}
    assert owned == {"wizard": set(THINGS), "witch": set(THINGS)}
    assert len(owned["witch"]) == 15


@pytest.mark.parametrize("character", CHARACTERS)
def test_a_character_has_thirty_two_different_cards(character):
    faces = {showing(card) for card in deck(character)}
    assert len(deck(character)) == 32
    assert Counter(map(len, faces)) == {14: 15, 1: 15, 15: 1, 0: 1}


def test_the_things_fill_three_guide_cards_of_five():
    assert divmod(len(set(THINGS)), 5) == (3, 0)


def test_there_is_a_token_for_each_thing_and_the_eye():
    assert sorted(dealt().view().tokens) == sorted([*THINGS, "eye"])


def test_the_tokens_lie_the_same_for_everyone_all_game():
    table = dealt(cards=3)
    tokens = table.view().tokens
    for _ in range(3):
        table.take("ana")
        assert table.view("ana").tokens == table.view("ben").tokens == tokens


def test_another_game_has_another_order_of_tokens_and_cards():
    one, other = dealt(seed=1).state, dealt(seed=2).state
    assert one.tokens != other.tokens
    assert one.pile != other.pile


def test_the_default_is_the_normal_game_with_one_character():
    table = dealt()
    assert table.view().variant == "normal"
    assert Counter(table.state.pile) == Counter(deck("wizard"))


def test_the_witch_can_be_played_instead():
    assert Counter(dealt(characters="witch").state.pile) == Counter(deck("witch"))


def test_both_decks_are_shuffled_together():
    pile = dealt(characters="both").state.pile
    assert len(pile) == len(set(pile)) == 64
    assert {card.character for card in pile[:32]} == {"wizard", "witch"}


@pytest.mark.parametrize(("cards", "pile"), [(5, 5), (64, 32)])
def test_a_short_game_has_so_many_cards_at_most(cards, pile):
    assert dealt(cards=cards).view().pile == pile


@pytest.mark.parametrize(
    ("card", "right"),
    [
        *((missing(thing), thing) for thing in THINGS),
        *((only(thing), thing) for thing in THINGS),
        (EVERYTHING, "eye"),
        (NOTHING, "eye"),
    ],
)
def test_only_the_odd_thing_wins_or_the_eye_when_there_is_none(card, right):
    def wins(token):
        table = invisible(players=["ana"], top_card=card)
        table.touch("ana", token, after=400)
        return table.scores == {"ana": 1}

    assert [token for token in TOKENS if wins(token)] == [right]


def test_loose_things_never_share_a_place_and_move_from_card_to_card():
    table = invisible()
    first = table.middle.face.places
    table.take("ana")
    table.next_card()
    assert len(set(first.values())) == len(first)
    assert table.middle.face.places != first
