"""Plays races in one room of the real server, each player behind a slow link."""

import asyncio
import secrets
from contextlib import AsyncExitStack
from random import Random
from typing import NamedTuple

from aiohttp import ClientSession

from benchmarks.races.page import Page, SpoiltRunError
from benchmarks.races.profiles import Profile
from benchmarks.races.scoring import Race, Runner
from benchmarks.races.wiretap import Wiretap
from benchmarks.slow_link import LOOPBACK, Conditions, SlowLink
from seethrough.games.invisible.state import Settings, Variant
from seethrough.protocol.messages import Hello
from seethrough.room.events import Configure, Join, Start

MOST_RACES = 64
"""A game with both characters has this many cards, so it lasts at least this long."""

_PATIENCE_SECONDS = 60


class _Player(NamedTuple):
    link: Conditions
    page: Page
    tap: Wiretap


async def play_room(
    http: ClientSession, port: int, profile: Profile, races: int, luck: Random, variant: Variant
) -> list[Race]:
    links = profile.links()
    luck.shuffle(links)  # No link is always the host's, or always first to be sent the card.
    seat_secrets = [secrets.token_urlsafe() for _ in links]
    code = await _open_room(http, port, seat_secrets[0])
    players, listening = [], []
    async with AsyncExitStack() as stack, asyncio.TaskGroup() as tasks:
        for conditions, secret in zip(links, seat_secrets, strict=True):
            tap = Wiretap()
            link = SlowLink(
                port,
                conditions,
                Random(luck.random()),
                to_server=tap.to_server,
                from_server=tap.from_server,
            )
            await stack.enter_async_context(link)
            socket = await stack.enter_async_context(http.ws_connect(f"{link.url}/r/{code}/socket"))
            page = Page(socket, Random(luck.random()), tasks)
            await page.send(Hello(secret))
            listening.append(tasks.create_task(page.listen()))
            players.append(_Player(conditions, page, tap))
        await _start_game([player.page for player in players], variant)
        results = [await _watch_race(players, round_) for round_ in range(1, races + 1)]
        for listener in listening:
            listener.cancel()
    return results


async def _open_room(http: ClientSession, port: int, secret: str) -> str:
    wish = {"game": "invisible", "name": "Host", "secret": secret}
    async with http.post(f"http://{LOOPBACK}:{port}/rooms", json=wish) as response:
        if not response.ok:
            raise SpoiltRunError(f"The server would not open a room: {await response.text()}")
        return str((await response.json())["code"])


async def _start_game(pages: list[Page], variant: Variant) -> None:
    host, *guests = pages
    async with asyncio.timeout(_PATIENCE_SECONDS):
        for number, guest in enumerate(guests, 1):
            await guest.ask(Join(f"Guest {number}"))
        await host.sees(lambda room: len(room.seats) == len(pages))
        await host.ask(Configure(Settings(characters="both", variant=variant)))
        await host.ask(Start(game_number=0))


async def _watch_race(players: list[_Player], round_: int) -> Race:
    async with asyncio.timeout(_PATIENCE_SECONDS):
        runners = tuple([await _watch_runner(player, round_) for player in players])
    return Race(runners, verdict_left=min(player.tap.verdict_left[round_] for player in players))


async def _watch_runner(player: _Player, round_: int) -> Runner:
    await player.tap.hears_touch(round_)
    card = player.page.cards[round_]
    await player.page.sees(lambda _: card.settled)
    return Runner(
        round_trip=player.link.round_trip,
        reaction=card.reaction,
        card_left=player.tap.card_left[round_],
        touched=card.shown_at + card.reaction,
        touch_arrived=player.tap.touch_arrived[round_],
        verdict_seen=card.verdict_at,
        won=card.won,
    )
