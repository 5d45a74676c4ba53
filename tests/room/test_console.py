"""What a teacher sees of a game, and what they can do to it."""

import pytest

from seethrough.games.imagine import moves
from seethrough.games.imagine.state import Settings
from seethrough.games.whispers import moves as whispers
from seethrough.games.whispers.state import Settings as Whispers
from seethrough.room import events, gameplay, moderation, rules
from tests.support.classroom import (
    build,
    classroom,
    console,
    finish_building,
    lesson,
    picture_by,
    play,
    sent_to,
)

PUPILS = "ana", "ben", "cy", "di"


def name_of(party, seat):
    return party.room.seat(seat).name


def showing():
    party = lesson(*PUPILS)
    build(party, *PUPILS)
    finish_building(party, *PUPILS)
    return party


def acting():
    party = lesson(*PUPILS, settings=Settings(starter=2, seconds=60, own_enigmas=True))
    play(party, "ana", moves.Invent, "lighthouse", "Place")
    play(party, "ana", moves.Arrange, picture_by(party, "ana"))
    return party


def on_show(party):
    (desk,) = console(party).desks
    return desk, name_of(party, desk.guessers[0])


def who_is_sent(party, text):
    return {device for device in (*PUPILS, "tv") if text in sent_to(party, device)}


def card_of(party, seat):
    return f'"{picture_by(party, name_of(party, seat))[0].card}"'


def test_only_the_teacher_sees_what_is_being_built():
    party = lesson(*PUPILS)
    build(party, "ana", "ben")
    finish_building(party, "ana")
    ana, ben, cy, _ = console(party).desks
    assert (ana.stage, ben.stage, cy.stage) == ("built", "building", "choosing")
    assert ben.picture == picture_by(party, "ben")
    assert ben.answer == party.view("ben").table.game.scene.enigma.answer
    assert who_is_sent(party, card_of(party, ben.maker)) == {"ben"}


@pytest.mark.parametrize("game", [showing, acting])
def test_a_hidden_guess_leaves_every_other_screen(game):
    party = game()
    _, guesser = on_show(party)
    play(party, guesser, moves.Guess, "Smelly Socks")
    assert who_is_sent(party, "Smelly") == {*PUPILS, "tv"}
    party.ask("teacher", events.HideWords("smelly socks"))
    party.crash()
    for device in "teacher", "tv", *PUPILS:
        party.connect(device)
    assert who_is_sent(party, "Smelly") == {guesser}
    assert [(said.text, said.withheld) for said in on_show(party)[0].said] == [
        ("Smelly Socks", True)
    ]


@pytest.mark.parametrize("game", [showing, acting])
def test_a_muted_pupil_is_not_heard_but_still_scores(game):
    party = game()
    desk, guesser = on_show(party)
    party.ask("teacher", events.Mute(party.seat(guesser)))
    play(party, guesser, moves.Guess, "smelly socks")
    assert who_is_sent(party, "smelly") == {guesser}
    assert party.seat(guesser) in party.view().hushed
    party.ask("teacher", events.Mute(party.seat(guesser), on=False))
    assert "tv" in who_is_sent(party, "smelly")
    party.ask("teacher", events.Mute(party.seat(guesser)))
    play(party, guesser, moves.Guess, desk.answer)
    party.wait(25_000)
    assert party.scores[guesser] > 0


@pytest.mark.parametrize("game", [showing, acting])
def test_an_accepted_guess_scores(game):
    party = game()
    desk, guesser = on_show(party)
    play(party, guesser, moves.Guess, "near enough")
    accept = events.AcceptGuess(1, desk.round, party.seat(guesser), "near enough")
    assert party.ask(guesser, accept) == "not_host"
    assert party.ask("teacher", accept) is None
    assert party.ask("teacher", accept) == "too_late"
    party.ask("teacher", events.EndGame(1))
    assert party.scores[guesser] > 0


@pytest.mark.parametrize("game", [showing, acting])
def test_a_hidden_picture_leaves_every_screen_and_play_moves_on(game):
    party = game()
    desk, _ = on_show(party)
    card = card_of(party, desk.maker)
    assert who_is_sent(party, card) == {*PUPILS, "tv"}
    assert party.ask("teacher", events.HidePicture(1, desk.maker, desk.work)) is None
    assert who_is_sent(party, card) == who_is_sent(party, desk.answer) == set()
    assert gameplay.feeds(party.room) == ()
    assert (console(party).desks[0].stage, console(party).desks[0].withheld) == ("over", True)
    party.ask("teacher", events.EndGame(1))
    assert who_is_sent(party, card) == set()


def test_a_picture_that_is_hidden_while_it_is_built_is_never_shown():
    party = lesson(*PUPILS)
    build(party, *PUPILS)
    party.ask("teacher", events.HidePicture(1, party.seat("ben"), 1))
    finish_building(party, "ana", "cy", "di")
    shown = set()
    while gameplay.running(party.room):
        shown |= {name_of(party, desk.maker) for desk in console(party).desks}
        party.move_on()
    assert shown == {"ana", "cy", "di"}


def test_a_picture_that_is_still_to_come_is_left_out():
    party = showing()
    first, _ = on_show(party)
    rude = next(seat for seat in first.guessers)
    party.ask("teacher", events.HidePicture(1, rude, 1))
    while gameplay.running(party.room):
        assert rude not in {desk.maker for desk in console(party).desks}
        party.move_on()


def whispering():
    return lesson(*PUPILS, settings=Whispers())


@pytest.mark.parametrize("game", [showing, acting, whispering, lambda: lesson(*PUPILS)])
def test_time_is_added_to_whatever_is_being_done(game):
    party = game()
    before = rules.deadline(party.room)
    assert party.ask("teacher", events.AddTime(1)) is None
    # The first hint comes half-way.
    assert rules.deadline(party.room) - before == (15_000 if game is showing else 30_000)


def test_whispers_passes_over_what_is_hidden():
    party = whispering()
    for pupil in PUPILS:
        play(party, pupil, whispers.Write, f"words of {pupil}")
        play(party, pupil, whispers.Arrange, picture_by(party, pupil))
    ana = console(party).desks[0]
    assert (ana.answer, ana.said[0].text) == ("words of ana", "words of ana")
    party.ask("teacher", events.HidePicture(1, ana.maker, ana.work))
    for pupil in PUPILS:
        play(party, pupil, whispers.Done)
    assert who_is_sent(party, card_of(party, ana.maker)) == set()
    assert len(who_is_sent(party, card_of(party, party.seat("ben")))) == 1
    party.ask("teacher", events.HideWords("smelly socks"))
    for pupil in PUPILS:
        play(party, pupil, whispers.Name, "smelly socks")
    assert party.view("ana").table.game.scene.words.startswith("words of")
    while gameplay.running(party.room):
        assert who_is_sent(party, "smelly") == set()
        assert who_is_sent(party, card_of(party, ana.maker)) == set()
        console(party)
        party.move_on()
    assert who_is_sent(party, "smelly") == set()
    assert "tv" in who_is_sent(party, "words of ben")


def test_a_room_hides_only_so_much_and_forgets_none_of_it():
    party = lesson(*PUPILS)
    for number in range(moderation.MOST_HIDDEN):
        assert party.ask("teacher", events.HideWords(str(number))) is None
    assert party.ask("teacher", events.HideWords("one more")) == "too_much_hidden"
    assert moderation.withheld(party.room).words(2, "0")


def test_a_turn_that_is_hidden_before_its_first_card_is_over():
    party = lesson(*PUPILS, settings=Settings(starter=2, own_enigmas=True))
    (desk,) = console(party).desks
    party.ask("teacher", events.HidePicture(1, desk.maker, desk.work))
    play(party, "ana", moves.Invent, "lighthouse", "Place")
    play(party, "ana", moves.Arrange, picture_by(party, "ana"))
    assert who_is_sent(party, card_of(party, desk.maker)) == set()


def test_hiding_a_picture_spares_its_makers_others_in_that_lap():
    party = classroom(*PUPILS, settings=Settings(quiz=True))
    party.ask("teacher", events.AddBot("easy"))
    party.ask("teacher", events.Start(0))
    while not console(party).desks[0].picture:
        party.move_on()
    (desk,) = console(party).desks
    party.ask("teacher", events.HidePicture(1, desk.maker, desk.work))
    while gameplay.running(party.room):
        party.move_on()
    first, *others = party.view("ana").table.game.scene.turns
    assert (first.picture, {bool(turn.picture) for turn in others}) == ((), {True})


def test_a_removed_pupils_name_leaves_every_screen_but_the_teachers():
    party = lesson(*PUPILS, "Smelly")
    party.ask("teacher", events.Remove(party.seat("Smelly")))
    assert who_is_sent(party, "Smelly") == set()
    assert [seat.name for seat in party.table.departed] == ["Smelly"]
