"""Every scene of Imagine in turns, as it is read from a sofa."""

import pytest
from playwright.sync_api import expect

from tests.browser.crowd import NAMES, Crowd
from tests.games.imagine.at_once.browser.classmates import picture_of

LONG_ANSWER = "Die unendliche Geschichte vom Donaudampfschiff"


class Turns:
    """Plays over the crowd's sockets."""

    def __init__(self, crowd):
        self.crowd = crowd

    def game(self, phone=None):
        return self.crowd.view(phone or self.crowd.host)["table"]["game"]

    def at(self, seat):
        return next(p for p in self.crowd.phones.values() if seat in p.view["you"]["seats"])

    @property
    def giver(self):
        return self.at(self.game()["giver"])

    @property
    def guessers(self):
        return [self.at(seat) for seat in self.game()["guessers"]]

    def move(self, phone, kind, **fields):
        self.game(phone)
        assert self.crowd.run(phone.move(f"imagine.{kind}", **fields)) is None

    def act(self, answer):
        self.move(self.giver, "invent", answer=answer, clue="Essen & Trinken")
        self.move(self.giver, "arrange", picture=picture_of(3))


@pytest.mark.parametrize("count", [4, 48])
def test_a_turn_from_the_number_to_the_answer(party, watch, count):
    with Crowd.at(party, NAMES[:count], "imagine") as crowd:
        tv, turns = party.tv(), Turns(crowd)
        crowd.run(crowd.host.start(unhurried=True, seconds=180 if count > 4 else None))
        watch(tv, "is picking a number")
        turns.move(turns.at(turns.game()["scene"]["caller"]), "call", number=3)
        watch(tv, "is reading the secret")
        giver, guessers = turns.giver, turns.guessers
        turns.move(giver, "announce")
        turns.move(giver, "arrange", picture=picture_of(3))
        answer = turns.game(giver)["scene"]["answer"]
        for n, text in enumerate(["qqqq", "a xylophone factory", "zzzz", "a pickled quokka"]):
            turns.move(guessers[n % len(guessers)], "guess", text=text)
        watch(tv, "a pickled quokka")
        for proposal in "foul", "give_up":
            turns.move(guessers[0], "vote", proposal=proposal)
        watch(tv, "Votes to give up")
        expect(tv.page.get_by_text(answer, exact=True)).to_have_count(0)
        with tv.catches("got it!"):
            turns.move(guessers[0], "guess", text=answer)
            watch(tv, "got it!")
            expect(tv.page.locator(".answer")).to_have_text(answer)


def test_a_team_invents_a_secret_and_fouls(party, watch):
    with Crowd.at(party, NAMES[:6], "imagine") as crowd:
        tv, turns = party.tv(), Turns(crowd)
        watch(tv, "Stack the cards")
        assert crowd.run(crowd.host.ask("form_teams", count=3)) is None
        crowd.run(crowd.host.start(unhurried=True, own_enigmas=True))
        watch(tv, "is making up a secret")
        turns.act(LONG_ANSWER)
        with tv.catches("Foul!"):
            for guesser in turns.guessers[: turns.game()["scene"]["votes_needed"]]:
                turns.move(guesser, "vote", proposal="foul")
            watch(tv, "Foul!")
            expect(tv.page.locator(".answer")).to_have_text(LONG_ANSWER)


def test_skipped_turns_lead_to_a_tie_break(party, watch):
    with Crowd.at(party, NAMES[:3], "imagine") as crowd:
        tv, turns = party.tv(), Turns(crowd)
        crowd.run(crowd.host.start(unhurried=True, own_enigmas=True, laps=1))
        tv.sees("is making up a secret")
        with tv.catches("Turn skipped"):
            crowd.order("skip")
            watch(tv, "Turn skipped")
        crowd.order("pause", paused=True)
        while not turns.game()["tied"]:
            crowd.order("skip")
        crowd.order("pause", paused=False)
        tv.sees("Level at the top")
        expect(tv.page.locator("[inert]")).to_have_count(0)
        watch(tv, "Level at the top")


def test_a_bots_scene_shows_what_it_is_worth(party, watch):
    with Crowd.at(party, NAMES[:2], "imagine") as crowd:
        tv = party.tv()
        assert crowd.run(crowd.host.ask("add_bot", level="medium")) is None
        crowd.run(crowd.host.start(unhurried=True, quiz=True))
        expect(tv.page.locator(".piece").first).to_be_visible()
        expect(tv.page.get_by_role("timer")).to_contain_text("+")
        watch(tv, "Secret 1 of 10")
