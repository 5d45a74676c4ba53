"""The page is light, and fetches a game's play screens only when they are wanted."""

import pytest
from playwright.sync_api import expect


def fetched(guest):
    guest.page.wait_for_load_state("networkidle")
    return guest.page.evaluate(
        "performance.getEntries().filter((e) => 'encodedBodySize' in e).map((e) => e.toJSON())"
    )


def test_the_first_load_is_under_150_kb_and_all_from_this_server(party):
    ana = party.host("Ana")
    ana.press("How to play")
    expect(ana.page.locator(".guides")).to_be_visible()
    ana.page.wait_for_function("() => document.querySelector('img.qr').complete")
    loaded = fetched(ana)
    assert all(entry["name"].startswith(party.url) for entry in loaded)
    assert 50_000 < sum(entry["encodedBodySize"] for entry in loaded) <= 150_000
    assert sum("/page/play-" in entry["name"] for entry in loaded) == 1


@pytest.mark.parametrize("game", ["Imagine", "Whispers"])
def test_a_lobby_works_on_under_150_kb_before_its_play_screens_come(party, game):
    ana = party.guest("Ana")
    ana.page.route("**/page/play-*.js", lambda route: route.abort())
    ana.page.goto(party.url)
    ana.type_name()
    ana.press(f"Play {game}")
    expect(ana.button("Start game")).to_be_visible()
    assert 50_000 < sum(entry["encodedBodySize"] for entry in fetched(ana)) <= 150_000


@pytest.mark.parametrize("part", ["play-*.js", "invisible-*.css"])
def test_a_page_without_its_play_screens_says_so_and_a_reload_brings_it_into_the_game(party, part):
    ana = party.guest("Ana")
    ana.page.route(f"**/page/{part}", lambda route: route.abort())
    ana.page.goto(party.url)
    ana.type_name()
    ana.press("Play Invisible")
    expect(ana.button("Reload")).to_be_visible()
    ana.press("Start game")
    expect(ana.button("Start game")).to_have_count(0)
    tokens = ana.page.get_by_role("group", name="Tokens").get_by_role("button")
    expect(tokens).to_have_count(0)

    ana.page.unroute_all()
    ana.press("Reload")
    expect(tokens).to_have_count(16)
