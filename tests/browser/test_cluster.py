"""Real pages, while the server behind nginx dies or freezes."""

from tests.browser.invisible import win
from tests.browser.party import Party, chromium
from tests.support.cluster import Cluster, freeze


def test_a_game_outlives_one_server_that_is_killed_and_another_that_freezes(database):
    with Cluster(database) as cluster, chromium() as browser:
        party = Party(browser, None)
        ana, ben = party.guest("Ana"), party.guest("Ben")
        ana.page.goto(cluster.url)
        ana.type_name()
        ana.press("Play Invisible")
        ana.sees("1 player")
        ben.page.goto(ana.page.url.lower())
        ben.type_name()
        ben.press("Join")
        ana.sees("2 players")
        ana.press("Start game")
        win(ben)

        owner, other = cluster.owner_and_other()
        with ana.page.expect_websocket() as socket:
            owner.kill()
        socket.value.wait_for_event("framereceived")
        ana.button("Menu").wait_for()
        win(ana)
        ben.sees_scores(Ana=1, Ben=1)

        owner.start()
        with ana.page.expect_websocket() as socket:
            freeze(other)
        socket.value.wait_for_event("framereceived")
        win(ana)
        ben.sees_scores(Ana=2, Ben=1)
    assert party.errors == []
