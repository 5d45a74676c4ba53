"""What a server shows of a stored room, and whether another server still shows all of it."""

import csv
import io

from tests.promises.players import HOST, teaches
from tests.support.phone import secret_of

_AS_HOST = {"Authorization": f"Bearer {secret_of(HOST)}"}
# A countdown that starts when the room is loaded may start a moment sooner or later.
_COUNTDOWN_SLACK = 2000


async def _get(phones, path):
    async with phones.http.get(path, headers=_AS_HOST) as response:
        assert response.status == 200, (path, await response.text())
        if response.content_type == "text/csv":
            return list(csv.DictReader(io.StringIO(await response.text("utf-8-sig"))))
        return await response.json()


async def view(phones, code, name):
    """What one player sees who comes back alone, so that the game stands still."""
    phone = await phones.visit(code, name)
    await phone.until(
        lambda view: teaches(view) or any(s["present"] for s in view["seats"] if not s["bot"])
    )
    await phone.hang_up()
    return phone.view


async def history(phones, code):
    return await _get(phones, f"/r/{code}/history")


async def results(phones, code):
    return await _get(phones, f"/r/{code}/results.csv")


async def clips(phones, code, rounds):
    """Those of these rounds that have one."""
    found = {}
    for round_ in rounds:
        async with phones.http.get(f"/r/{code}/clips/{round_}", headers=_AS_HOST) as response:
            assert response.status in (200, 404)
            if response.ok:
                found[str(round_)] = await response.json()
    return found


async def room(phones, code, witness):
    seen = await view(phones, code, witness)
    last_round = seen["table"]["game"]["round"] if seen["table"] else 0
    return {
        "view": seen,
        "history": await history(phones, code),
        "results": await results(phones, code),
        "clips": await clips(phones, code, range(1, last_round + 1)),
    }


async def packs(phones):
    labels = (await _get(phones, "/packs"))["own"]
    return [
        {
            "label": label,
            "pack": await _get(phones, f"/packs/{label['id']}"),
            "csv": await _get(phones, f"/packs/{label['id']}/export.csv"),
        }
        for label in labels
    ]


def lost(before, after, path="", slack=0):
    """Where `after` lacks or changes something that `before` had. It may have more fields."""
    if isinstance(before, dict) and isinstance(after, dict):
        parts = [(key, old, after.get(key, "gone")) for key, old in before.items()]
    elif isinstance(before, list) and isinstance(after, list) and len(before) == len(after):
        parts = zip(range(len(before)), before, after, strict=True)
    elif path.endswith("/until") and before and isinstance(after, int):
        return [] if abs(before - after) <= slack else [f"{path} was {before} and is {after}"]
    else:
        return [] if before == after else [f"{path} was {before!r} and is {after!r}"]
    return [loss for key, old, new in parts for loss in lost(old, new, f"{path}/{key}", slack)]


async def assert_whole(phones, rooms):
    """Each of a fixture's rooms shows all that it showed on the server that stored it."""
    for name, kept in rooms.items():
        now = await room(phones, kept["code"], kept["witness"])
        assert lost(kept["shown"], now, name, _COUNTDOWN_SLACK) == []
