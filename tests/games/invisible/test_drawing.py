"""Rule 6: who turns up the next card, and when."""

from seethrough.games.invisible.view import FaceDown, FaceUp, ToDraw
from seethrough.kernel.contract import Refusal
from tests.games.invisible.driver import dealt, invisible


def due_to_draw(table):
    assert isinstance(table.middle, ToDraw)
    return table.names([table.middle.drawer])[0]


def test_a_game_needs_a_player():
    assert dealt(players=[]) == Refusal("no_players")


def test_the_table_draws_after_a_short_wait_of_random_length():
    table, waits = dealt(), []
    for _ in range(10):
        table.take("ana")
        table.move_on()
        assert table.middle == FaceDown("waiting")
        since = table.now
        table.next_card()
        waits.append(table.now - since)
    assert len(set(waits)) > 5
    assert all(0 < wait < 3000 for wait in waits)


def test_by_hand_the_first_seat_draws_the_first_card():
    table = dealt(draw_by_hand=True)
    assert due_to_draw(table) == "ana"
    assert table.draw("ben") == "not_your_turn"
    assert table.draw("ana") is None
    table.move_on()
    assert isinstance(table.middle, FaceUp)


def test_the_winner_of_a_card_draws_the_next():
    table = invisible(draw_by_hand=True)
    table.take("ben")
    table.move_on()
    assert due_to_draw(table) == "ben"


def test_whoever_drew_a_card_that_goes_back_draws_again():
    table = invisible(draw_by_hand=True)
    table.take("ben")
    table.let_time_out()
    table.move_on()
    assert due_to_draw(table) == "ben"


def test_a_card_cannot_be_drawn_twice():
    table = dealt(draw_by_hand=True)
    table.draw("ana")
    assert table.draw("ana") == "too_late"


def test_someone_else_draws_for_a_player_who_is_away():
    table = dealt(draw_by_hand=True)
    table.look_away("ana")
    assert due_to_draw(table) == "ben"
    assert table.draw("ben") is None


def test_the_table_draws_for_a_player_who_dawdles():
    table = dealt(draw_by_hand=True)
    table.wait(15_000)
    assert isinstance(table.middle, FaceUp)
