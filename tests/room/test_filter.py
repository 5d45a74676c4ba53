"""A room's word filter: what it refuses, and what it keeps off other screens."""

import pytest

from seethrough.games.imagine import moves
from seethrough.games.imagine.state import Settings
from seethrough.games.whispers import moves as whispers
from seethrough.games.whispers.state import Settings as Whispers
from seethrough.kernel.contract import Refusal
from seethrough.room import events, moderation, rules
from tests.support.classroom import (
    AT_ONCE,
    build,
    classroom,
    finish_building,
    picture_by,
    play,
    sent_to,
)
from tests.support.party import lobby

PLAYERS = "ana", "ben", "cy", "di"
INVENTING = Settings(starter=1, seconds=60, own_enigmas=True)


def filtered(level="moderate", settings=None):
    party = lobby(*PLAYERS)
    party.connect("tv")
    assert party.ask("ana", events.SetFilter(level)) is None
    if settings:
        assert party.ask("ana", events.Configure(settings)) is None
        assert party.ask("ana", events.Start(0)) is None
    return party


def acting(level="moderate"):
    party = filtered(level, INVENTING)
    assert play(party, "ana", moves.Invent, "lighthouse", "Place") is None
    assert play(party, "ana", moves.Arrange, picture_by(party, "ana")) is None
    return party


def who_is_sent(party, text):
    return {device for device in (*PLAYERS, "tv") if text in sent_to(party, device)}


def test_it_is_off_until_the_host_asks_and_then_outlasts_a_restart():
    party = lobby("ana", "ben")
    assert party.view("ben").filter == "off"
    assert party.join("cy", "Shit") is None
    assert party.ask("ben", events.SetFilter("strict")) == "not_host"
    assert party.ask("ana", events.SetFilter("strict")) is None
    party.crash()
    assert party.view("ben").filter == "strict"


def test_a_rude_name_is_refused_however_it_would_get_in():
    party = filtered()
    assert party.join("eve", "Sh1t") == "name_rude"
    assert party.ask("ben", events.AddPlayer("p u t a")) == "name_rude"
    assert party.ask("ana", events.Rename(party.seat("ben"), "Arschloch")) == "name_rude"
    assert party.names == list(PLAYERS)
    assert party.join("eve", "Dickens") is None
    opened = rules.open_room("BCDFG", 1, "imagine", "ana", "Merde", level="moderate")
    assert opened == Refusal("name_rude")


def test_a_word_means_what_it_does_to_most_of_the_players():
    party = filtered()
    for screen in range(9):
        party.connect(f"screen {screen}")
        party.happen(events.Spoke(f"screen {screen}", "de"))
    party.happen(events.Spoke("ben", "de"))
    assert party.join("eve", "Dick und Doof") == "name_rude"
    for player in "cy", "di":
        party.happen(events.Spoke(player, "de"))
    assert party.join("eve", "Dick und Doof") is None


def test_the_hosts_language_reads_the_name_that_opens_a_room():
    def opened(language):
        return rules.open_room(
            "BCDFG", 1, "imagine", "a", "Kike", level="strict", language=language
        )

    assert opened("es").seats[0].name == "Kike"
    assert opened("en") == opened("tlh") == Refusal("name_rude")


def test_a_classroom_is_always_strict():
    party = classroom("ana")
    assert party.view("ana").filter == "strict"
    assert party.join("ben", "Idiot") == "name_rude"
    assert party.ask("teacher", events.SetFilter("off")) == "always_strict"
    assert party.ask("teacher", events.SetClassroom(on=False)) is None
    assert party.view("ana").filter == "off"


def test_a_rude_name_does_not_wait_at_a_classrooms_door():
    party = classroom("ana", "ben", "cy")
    assert party.ask("teacher", events.Start(0)) is None
    assert party.join("di", "Idiot") == "name_rude"
    assert party.room.classroom.waiting == ()


@pytest.mark.parametrize("words", [("shit", "Thing"), ("lighthouse", "F*ck"), ("s\u200bhit", "It")])
def test_a_rude_enigma_or_clue_is_refused_and_another_can_be_tried(words):
    party = filtered(settings=INVENTING)
    assert play(party, "ana", moves.Invent, *words) == "words_rude"
    assert play(party, "ana", moves.Invent, "cocktail", "Drink") is None


def test_a_line_that_is_too_long_is_told_so():
    party = filtered(settings=INVENTING)
    assert play(party, "ana", moves.Invent, "shit " * 900, "Thing") == "enigma_too_long"


def test_rude_whispers_are_refused_when_written_and_when_naming_a_picture():
    party = filtered(settings=Whispers())
    assert play(party, "ana", whispers.Write, "mierda") == "words_rude"
    for player in PLAYERS:
        assert play(party, player, whispers.Write, "a cat") is None
        assert play(party, player, whispers.Arrange, picture_by(party, player)) is None
    for player in PLAYERS:
        assert play(party, player, whispers.Done) is None
    assert play(party, "ben", whispers.Name, "putain") == "words_rude"
    assert play(party, "ben", whispers.Name, "a dog") is None


@pytest.mark.parametrize(
    ("level", "guess", "shown"),
    [
        ("off", "bullshit", True),
        ("moderate", "bullshit", False),
        ("moderate", "penis", True),
        ("strict", "penis", False),
        ("strict", "Scunthorpe", True),
    ],
)
def test_a_rude_guess_is_taken_but_shown_only_to_its_guesser(level, guess, shown):
    party = acting(level)
    assert play(party, "ben", moves.Guess, guess) is None
    assert who_is_sent(party, guess) == ({*PLAYERS, "tv"} if shown else {"ben"})


def test_a_rude_guess_is_kept_from_a_circle_too():
    party = filtered(settings=AT_ONCE)
    build(party, *PLAYERS)
    finish_building(party, *PLAYERS)
    guessers = {p for p in PLAYERS if play(party, p, moves.Guess, f"shit from {p}") is None}
    assert len(guessers) == 3
    for guesser in guessers:
        assert who_is_sent(party, f"shit from {guesser}") == {guesser}


def test_a_rude_guess_that_is_right_wins_without_being_shown():
    party = acting("off")
    assert party.ask("ana", events.EndGame(1)) is None
    assert party.ask("ana", events.Start(1)) is None
    assert play(party, "ana", moves.Invent, "bullshit", "Thing") is None
    assert play(party, "ana", moves.Arrange, picture_by(party, "ana")) is None
    assert party.ask("ana", events.SetFilter("moderate")) is None
    assert play(party, "ben", moves.Guess, "BULLSHIT") is None
    party.wait(3000)
    assert party.scores["ben"] > 0
    assert who_is_sent(party, "BULLSHIT") <= {"ben"}
    assert who_is_sent(party, "bullshit") == {"ana"}


def test_turning_it_on_takes_earlier_guesses_off_the_screens():
    party = acting("off")
    play(party, "ben", moves.Guess, "bullshit")
    party.ask("ana", events.SetFilter("moderate"))
    assert who_is_sent(party, "bullshit") == {"ben"}


def test_an_unchanged_filter_does_not_make_the_album_be_read_again():
    party = acting()
    before = moderation.withheld(party.room)
    play(party, "ben", moves.Guess, "tower")
    assert moderation.withheld(party.room) == before
