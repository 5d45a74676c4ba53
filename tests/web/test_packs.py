"""Packs over real sockets: uploads, whose they are, and what a guesser is sent."""

import io
import json
import ssl

import aiohttp

from tests.support.nginx import Nginx
from tests.support.phone import Phones, secret_of
from tests.support.server import Server


def pack_of(*answers, name="Ours"):
    return {"name": name, "enigmas": [{"answer": a, "clue": "Joke", "also": []} for a in answers]}


async def ask(http, name, method, path, **options):
    headers = {"Authorization": f"Bearer {secret_of(name)}"} if name else {}
    async with http.request(method, path, headers=headers, **options) as response:
        body = await response.read()
        return response.status, json.loads(body) if "json" in response.content_type else body


async def test_an_upload_is_read_and_read_again_with_an_answer(phones):
    file = b"cat\nParis, Texas\nCat"
    _, reading = await ask(phones.http, "Ana", "POST", "/packs/read?name=Trip.txt", data=file)
    assert (reading["name"], len(reading["enigmas"])) == ("Trip", 2)
    assert [doubt["code"] for doubt in reading["warnings"]] == ["repeated"]
    assert reading["questions"][0]["code"] == "layout"
    _, reading = await ask(phones.http, "Ana", "POST", "/packs/read?layout=cells", data=file)
    assert len(reading["enigmas"]) == 3


async def test_a_pack_is_kept_for_its_owner_alone(server, phones):
    http, pack = phones.http, pack_of("=1+1", "cat")
    label = {"id": "a", "name": "Ours", "size": 2}
    assert await ask(http, "Ana", "PUT", "/packs/a", json=pack) == (200, label)
    server.kill()
    server.start()
    assert await ask(http, "Ben", "GET", "/packs") == (200, {"own": [], "offered": []})
    for path in "/packs/a", "/packs/a/export.csv":
        assert (await ask(http, "Ben", "GET", path))[0] == 404
        assert (await ask(http, None, "GET", path))[0] == 401
    await ask(http, "Ben", "DELETE", "/packs/a")
    assert await (await phones.host("Ben", "imagine")).ask("use_pack", id="a") == "no_such_pack"

    assert await ask(http, "Ana", "GET", "/packs/a") == (200, pack)
    assert b'"\'=1+1"' in (await ask(http, "Ana", "GET", "/packs/a/export.csv"))[1]
    assert (await ask(http, "Ana", "GET", "/packs"))[1]["own"] == [label]
    await ask(http, "Ana", "DELETE", "/packs/a")
    assert (await ask(http, "Ana", "GET", "/packs/a"))[0] == 404


async def test_a_failed_upload_leaves_the_earlier_pack(phones):
    await ask(phones.http, "Ana", "PUT", "/packs/a", json=pack_of("cat"))
    for code, body in {
        "malformed": "{",
        "pack_empty": json.dumps(pack_of()),
        "pack_bad_name": json.dumps(pack_of("dog", name=" ")),
        "pack_bad_entry": json.dumps(pack_of("dog", "x" * 81)),
        "pack_too_many": json.dumps(pack_of(*map(str, range(20_001)))),
        "pack_too_big": " " * 7_000_000,
    }.items():
        _, refused = await ask(
            phones.http, "Ana", "PUT", "/packs/a", data=io.BytesIO(body.encode())
        )
        assert refused["code"] == code
    assert await ask(phones.http, "Ana", "GET", "/packs/a") == (200, pack_of("cat"))


async def test_only_the_giver_is_sent_a_pack_s_words(phones):
    ana = await phones.host("Ana", "imagine")
    ben, cy = await phones.join(ana.code, "Ben"), await phones.join(ana.code, "Cy")
    await ask(phones.http, "Ana", "PUT", "/packs/a", json=pack_of(*(f"zebra {c}" for c in "xyz")))
    assert await ben.ask("use_pack", id=None) == "not_host"
    assert await ana.ask("use_pack", id="a") is None
    await ana.start(starter=1, unhurried=True)
    caller = (ana, ben, cy)[(await ana.see_scene("calling"))["caller"] - 1]
    await caller.see_scene("calling")
    await caller.move("imagine.call", number=8)
    await ana.see_scene("choosing")
    assert await ana.move("imagine.announce") is None
    assert ana.game["scene"]["answer"].startswith("zebra")
    assert (await ben.see_scene("acting"))["clue"] == "Joke"
    assert ben.view["pack"] == {"id": None, "name": "Ours", "size": 3, "mixed": False, "own": False}
    assert "zebra" not in "".join(ben.heard)


async def test_meanings_are_kept_and_exported_and_a_bad_one_is_refused(phones):
    def put(meaning):
        pack["enigmas"][1]["meaning"] = meaning
        return ask(phones.http, "Ana", "PUT", "/packs/a", json=pack)

    pack = pack_of("le chat", "la fleur")
    assert (await put(7))[1]["code"] == "malformed"
    status, refused = await put("x" * 201)
    assert (status, refused["code"], refused["values"]["line"]) == (422, "pack_long_meaning", 2)
    assert (await put("flower, bloom"))[0] == 200
    assert await ask(phones.http, "Ana", "GET", "/packs/a") == (200, pack)
    _, file = await ask(phones.http, "Ana", "GET", "/packs/a/export.csv")
    _, reading = await ask(phones.http, "Ana", "POST", "/packs/read", data=file)
    assert reading["enigmas"] == pack["enigmas"]


async def test_no_message_or_route_tells_a_meaning_before_the_reveal(phones):
    ana = await phones.host("Ana", "imagine")
    ben = await phones.join(ana.code, "Ben")
    pack = {"name": "Ours", "enigmas": [{"answer": "zebra", "clue": "", "meaning": "stripes"}]}
    await ask(phones.http, "Ana", "PUT", "/packs/a", json=pack)
    assert await ana.ask("use_pack", id="a") is None
    await ana.start(starter=1, unhurried=True)
    await ben.see_scene("calling")
    await ben.move("imagine.call", number=1)
    await ana.see_scene("choosing")
    assert await ana.move("imagine.announce") is None
    assert ana.game["scene"]["meaning"] == "stripes"
    assert (await ben.see_scene("acting"))["clue"] == "Word"
    clip = f"clips/{ben.game['round']}"
    for route in "history", "album", "games/1/album", "games/1/gallery", clip, f"games/1/{clip}":
        assert "stripes" not in str(await ask(phones.http, "Ben", "GET", f"/r/{ana.code}/{route}"))
    assert "stripes" not in "".join(ben.heard)
    assert await ana.move("imagine.give_up") is None
    assert (await ben.see_scene("revealing"))["turn"]["enigma"]["meaning"] == "stripes"


async def test_the_server_s_packs_are_offered_to_every_room(tmp_path):
    for name in "Pets", "Food":
        (tmp_path / f"{name}.txt").write_text("cat\npie")
    options = [f"--pack={tmp_path / name}.txt" for name in ("Pets", "Food")]
    with Server(tmp_path / "data", *options) as server:
        async with Phones(server) as phones:
            offered = (await ask(phones.http, "Ana", "GET", "/packs"))[1]["offered"]
            assert [pack["name"] for pack in offered] == ["Pets", "Food"]
            path = f"/packs/{offered[1]['id']}"
            assert (await ask(phones.http, "Ana", "PUT", path, json=pack_of("x")))[0] == 409
            ana = await phones.host("Ana", "imagine")
            assert await ana.ask("use_pack", id=offered[1]["id"]) is None
            assert ana.view["pack"]["name"] == "Food"


async def test_the_largest_file_passes_the_proxy_and_a_larger_one_is_refused_by_name(tmp_path):
    largest = b"cat\n# ".ljust(5 * 2**20, b"x")
    with Nginx() as nginx, Server(tmp_path, "--public-url", nginx.url) as server:
        nginx.forward_to(server)
        url = f"https://127.0.0.1:{nginx.port}/games/party/packs/read"
        trust = ssl.create_default_context(cafile=nginx.certificate)
        async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(ssl=trust)) as http:
            _, reading = await ask(http, "Ana", "POST", url, data=io.BytesIO(largest))
            assert reading["enigmas"][0]["answer"] == "cat"
            status, refused = await ask(http, "Ana", "POST", url, data=io.BytesIO(largest + b"x"))
            assert (status, refused["values"]) == (413, {"limit": 5})


async def test_a_language_and_exactness_are_kept_and_a_bad_one_is_refused(phones):
    def put(**marking):
        return ask(phones.http, "Ana", "PUT", "/packs/a", json=pack_of("o peixe") | marking)

    assert (await put(language="pt-BR", exact=True))[0] == 200
    for language in "", "French", "../en", "fr\n", "x" * 1000:
        assert (await put(language=language))[1]["code"] == "pack_bad_language"
    assert (await put(exact="yes"))[1]["code"] == "malformed"
    kept = pack_of("o peixe") | {"language": "pt-BR", "exact": True}
    assert await ask(phones.http, "Ana", "GET", "/packs/a") == (200, kept)


async def test_a_word_played_in_one_game_is_not_offered_in_another_game(phones):
    ana = await phones.host("Ana", "imagine")
    await phones.join(ana.code, "Ben"), await phones.join(ana.code, "Cy")
    words = {f"word {n}" for n in range(4)}
    await ask(phones.http, "Ana", "PUT", "/packs/a", json=pack_of(*words))
    assert await ana.ask("use_pack", id="a") is None
    assert await ana.ask("mark", seat=1, young=True) is None
    await ana.start(starter=1)
    assert await ana.move("imagine.announce") is None
    words.remove(ana.game["scene"]["answer"])
    for request in "end", "to_lobby":
        assert await ana.ask(request, game_number=ana.view["game_number"]) is None
    assert await ana.ask("choose_game", game="whispers") is None
    await ana.start()
    [offer] = ana.game["scene"]["offers"]
    assert offer["answer"] in words
