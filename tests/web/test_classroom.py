"""Who may read what a class has played, over real sockets."""

from tests.support.phone import secret_of

PICTURE = [[1, "star", [900, 900]]]
PATHS = "history", "album", "album/likes", "games/1/album", "games/1/gallery", "clips/1"


async def played(phones):
    teacher = await phones.host("Roy", "imagine")
    assert await teacher.ask("classroom", on=True) is None
    ana, *_ = [await phones.join(teacher.code, name) for name in ("Ana", "Ben", "Cyrus")]
    await phones.visit(teacher.code, "Watcher")
    await teacher.start(own_enigmas=True, starter=2)
    stranger = await phones.visit(teacher.code, "Stranger")
    await ana.see_scene("inventing")
    assert await ana.move("imagine.invent", answer="comet", clue="Sky") is None
    await ana.socket.send_json({"type": "motion", "round": 1, "at": 1, "poses": [[1, [5, 5]]]})
    assert await ana.move("imagine.arrange", picture=PICTURE, at=2) is None
    await teacher.expect("motion")
    assert await teacher.ask("end", game_number=1) is None
    return teacher, stranger


async def statuses(phones, code, name):
    headers = {"Authorization": f"Bearer {secret_of(name)}"} if name else {}
    found = []
    for path in PATHS:
        async with phones.http.get(f"/r/{code}/{path}", headers=headers) as response:
            found.append(response.status)
    return found


async def test_only_the_teacher_and_those_who_played_read_a_class_records(phones, server):
    teacher, stranger = await played(phones)
    assert await stranger.ask("ask_to_watch") is None
    assert not [sent for sent in stranger.heard if "Cyrus" in sent or '"motion"' in sent]
    assert await teacher.ask("remove", seat=4) is None
    server.kill()
    server.start()
    for name in "Roy", "Ana", "Ben":
        assert set(await statuses(phones, teacher.code, name)) == {200}
    for name in "Cyrus", "Watcher", "Stranger", None:
        assert set(await statuses(phones, teacher.code, name)) == {403}


async def test_a_hidden_picture_leaves_the_album_and_its_clip_is_not_served(phones):
    teacher, _ = await played(phones)
    assert await teacher.ask("hide_picture", game_number=1, maker=2, work=1) is None
    assert (await statuses(phones, teacher.code, "Ben"))[-1] == 404
    headers = {"Authorization": f"Bearer {secret_of('Ben')}"}
    for path in "album", "games/1/gallery":
        async with phones.http.get(f"/r/{teacher.code}/{path}", headers=headers) as response:
            assert "star" not in await response.text()
