"""Plays a round of All at once in front of a TV, for the README's film and stills."""

import base64
import io
from itertools import pairwise
from pathlib import Path

import msgspec
from PIL import Image

from seethrough.pictures.acting import passages
from seethrough.pictures.enigmas import built_in
from seethrough.pictures.scenes import scenes
from seethrough.protocol.messages import encode
from tests.browser.crowd import Crowd
from tests.browser.party import Guest, Party

_BUILT = {"Fox": "rocket", "Panda": "submarine", "Bunny": "volcano", "Waddle": "snowman"}
_WRONG = {
    "rocket": ["a pencil?", "crayon"],
    "submarine": ["a pickle?", "whale"],
    "volcano": ["party hat", "tent on fire"],
    "snowman": ["ice cream", "bowling"],
}
_FRAME_MS = 110


class Film:
    """What a page draws from now on."""

    def __init__(self, guest: Guest) -> None:
        self._frames: list[tuple[int, Image.Image]] = []
        self._devtools = guest.page.context.new_cdp_session(guest.page)
        self._devtools.on("Page.screencastFrame", self._add)
        self._devtools.send("Page.startScreencast", {"format": "png", "maxWidth": 800})

    def _add(self, frame: dict) -> None:
        at = round(frame["metadata"]["timestamp"] * 1000)
        if not self._frames or at - self._frames[-1][0] >= _FRAME_MS:
            self._frames.append((at, Image.open(io.BytesIO(base64.b64decode(frame["data"])))))
        self._devtools.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})

    def save(self, file: Path) -> None:
        self._devtools.send("Page.stopScreencast")
        times, (first, *rest) = zip(*self._frames, strict=True)
        lasts = [later - earlier for earlier, later in pairwise(times)]
        first.save(file, save_all=True, append_images=rest, duration=[*lasts, 1500], quality=60)


def _still(tv: Guest, wait: int) -> Image.Image:
    tv.page.wait_for_timeout(wait)
    return Image.open(io.BytesIO(tv.page.screenshot()))


def _move(crowd: Crowd, name: str, kind: str, **fields: object) -> None:
    crowd.view(crowd.phones[name])
    if refusal := crowd.run(crowd.phones[name].move(f"imagine.{kind}", **fields)):
        raise RuntimeError(f"{name}'s move {kind} was refused: {refusal}")


def _build(crowd: Crowd, tv: Guest) -> None:
    for name, id_ in _BUILT.items():
        enigma = built_in()[id_]
        _move(crowd, name, "invent", answer=enigma.answer, clue=enigma.clue)
    tv.page.wait_for_timeout(2500)
    for name, id_ in _BUILT.items():
        *_, picture = passages(scenes()[id_])
        _move(crowd, name, "arrange", picture=msgspec.json.decode(encode(picture)))
        _move(crowd, name, "done")
        tv.page.wait_for_timeout(500)


def _guess(crowd: Crowd, tv: Guest, number: int) -> None:
    tv.sees(f"Picture {number} of")
    shown = crowd.view(crowd.host)["table"]["game"]["scene"]["own"]
    maker = list(_BUILT)[shown["maker"] - 1]
    guessers = [name for name in _BUILT if name != maker]
    tv.page.wait_for_timeout(1500)
    for name, text in zip(guessers[1:], _WRONG[_BUILT[maker]], strict=True):
        _move(crowd, name, "guess", text=text)
        tv.page.wait_for_timeout(900)
    _move(crowd, guessers[-1], "like", maker=shown["maker"])
    for name in guessers[:2]:
        _move(crowd, name, "guess", text=_BUILT[maker])
        tv.page.wait_for_timeout(1000)
    _move(crowd, guessers[-1], "pass")
    tv.page.wait_for_timeout(2000)


def play_a_round(party: Party, film_file: Path) -> list[Image.Image]:
    """Saves the film, and returns stills of the lobby and the podium."""
    with Crowd.at(party, list(_BUILT), "imagine") as crowd:
        settings = {"style": "at_once", "rounds": 1, "own_enigmas": True}
        crowd.run(crowd.host.ask("configure", settings={"game": "imagine", **settings}))
        tv = party.visit("TV", path="/tv", size=(1280, 720))
        tv.sees("Scan to play")
        tv.page.keyboard.press("a")
        lobby = _still(tv, 8000)
        film = Film(tv)
        crowd.run(crowd.host.start(**settings))
        _build(crowd, tv)
        _guess(crowd, tv, 1)
        film.save(film_file)
        for number in 2, 3, 4:
            _guess(crowd, tv, number)
        tv.sees("Awards")
        return [lobby, _still(tv, 2500)]
