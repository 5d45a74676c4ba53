"""The word filter over real sockets: a rude guess's bytes reach no other screen."""

import json

from tests.support.phone import secret_of
from tests.web.test_album import act, album, end, guess
from tests.web.test_records import get


async def opening(phones, name, **options):
    wish = {"game": "imagine", "name": name, "secret": secret_of(name), **options}
    async with phones.http.post("/rooms", json=wish) as response:
        return response.status, (await response.json())["code"]


async def test_a_program_gets_no_filter_unless_it_asks(phones):
    assert (await phones.host("Shit")).view["filter"] == "off"
    assert await opening(phones, "Shit", filter="moderate") == (422, "name_rude")
    assert await opening(phones, "Ana", filter="loose") == (400, "malformed")


async def test_a_rude_guess_reaches_no_other_screen_in_play_or_afterwards(server, phones):
    ana = await phones.visit(await phones.open_room("Ana", "imagine", filter="moderate"), "Ana")
    ben, cy = await phones.join(ana.code, "Ben"), await phones.join(ana.code, "Cy")
    tv = await phones.visit(ana.code, "TV", tv=True)
    await act(ana)
    await guess(ben, "bullsh1t", "worm", "lightning")
    await end(ana)
    for phone in ben, cy, tv:
        await phone.until(lambda view: view["table"] and view["table"]["scores"]["winners"])
    server.kill()
    server.start()
    late = await phones.visit(ana.code, "Di")
    paths = "history", "games/1/gallery", "games/1/album"
    fetched = json.dumps([await get(phones, f"/r/{ana.code}/{path}") for path in paths])
    assert "bullsh1t" in "".join(ben.heard)
    for sent in fetched, *("".join(phone.heard) for phone in (ana, cy, tv)):
        assert "worm" in sent
        assert "bullsh1t" not in sent
    assert "bullsh1t" not in "".join(late.heard)

    ana = await phones.visit(ana.code, "Ana")
    assert await ana.ask("filter", level="off") is None
    assert "bullsh1t" in json.dumps(await album(phones, ana))


async def test_a_packs_own_words_may_be_typed_but_not_taken_as_names(phones):
    ana = await phones.visit(await phones.open_room("Ana", "whispers", filter="strict"), "Ana")
    words = ["penis", *(f"organ {letter}" for letter in "abcdefghijklmnopqrst")]
    pack = {"name": "Biology", "enigmas": [{"answer": w, "clue": "Body"} for w in words]}
    bearer = {"Authorization": f"Bearer {secret_of('Ana')}"}
    async with phones.http.put("/packs/biology", json=pack, headers=bearer) as response:
        assert response.ok
    assert await ana.ask("use_pack", id="biology") is None
    for name in "Ben", "Cy":
        await phones.join(ana.code, name)
    await ana.start()
    await ana.see_scene("choosing")
    assert await ana.move("whispers.write", text="vagina") == "words_rude"
    assert await ana.move("whispers.write", text="a penis") is None
    assert await ana.ask("rename", seat=2, name="Penis") == "name_rude"
