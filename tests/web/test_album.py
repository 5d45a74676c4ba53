"""The album over real sockets: what hangs in it, what never does, and its likes."""

import pytest

from tests.web.test_records import LAID, get

NAMES = "Ana", "Ben", "Cleo"


@pytest.fixture
async def room(phones):
    ana = await phones.host("Ana", "imagine")
    return ana, *[await phones.join(ana.code, name) for name in NAMES[1:]]


async def act(ana, **settings):
    await ana.start(starter=1, unhurried=True, own_enigmas=True, **settings)
    await ana.see_scene("inventing")
    assert await ana.move("imagine.invent", answer="lightning", clue="Weather") is None
    assert await ana.move("imagine.arrange", picture=LAID, at=100) is None


async def guess(phone, *texts):
    # A request that changes nothing brings the phone's view up to date.
    await phone.ask("start", game_number=0)
    await phone.see_scene("acting")
    for text in texts:
        assert await phone.move("imagine.guess", text=text) is None


async def end(ana):
    assert await ana.ask("end", game_number=ana.view["game_number"]) is None


async def album(phones, ana, path="album"):
    return await get(phones, f"/r/{ana.code}/{path}")


async def pictures(phones, ana):
    return [each for game in (await album(phones, ana))["games"] for each in game["pictures"]]


async def test_a_picture_hangs_once_its_game_is_over_with_the_funniest_guesses(phones, room):
    ana, ben, cleo = room
    await act(ana)
    await guess(ben, "worm", "a very cross snake", "lightning bolt of Zeus the thunder god himself")
    await guess(cleo, "zip", "Worm", "lighting")
    assert await ana.ask("skip", game_number=1, round=ana.game["round"]) is None
    assert await pictures(phones, ana) == []
    assert (await album(phones, ana, "games/1/album"))["games"] == []
    assert await ben.ask("like", seat=2, picture="1-1") == "no_such_picture"
    await end(ana)
    [hung] = await pictures(phones, ana)
    assert (hung["maker"], hung["answer"], hung["picture"]) == (1, "lightning", LAID)
    assert [(each["text"], each["seat"], each["people"]) for each in hung["guesses"]] == [
        ("worm", 2, 2),
        ("zip", 3, 1),
    ]
    assert (await album(phones, ana))["best_guess"] == hung["id"]


async def test_hidden_guesses_stay_hidden_when_the_room_shows_them_again(phones, room):
    ana, ben, _ = room
    await act(ana, show_wrong_guesses=False)
    await guess(ben, "worm")
    await end(ana)
    assert await ana.ask("to_lobby", game_number=1) is None
    await act(ana, show_wrong_guesses=True)
    await guess(ben, "snake")
    await end(ana)
    said = [[each["text"] for each in hung["guesses"]] for hung in await pictures(phones, ana)]
    assert said == [["snake"], []]


async def test_a_guess_that_the_giver_took_as_right_is_not_held_up_as_wrong(phones, room):
    ana, ben, _ = room
    await act(ana)
    await guess(ben, "thunderbolt")
    assert await ana.move("imagine.award", seats=[2]) is None
    await end(ana)
    [hung] = await pictures(phones, ana)
    assert (hung["solvers"], hung["guesses"]) == ([2], [])


async def test_a_like_counts_once_can_be_taken_back_and_outlasts_a_kill(server, phones, room):
    ana, ben, cleo = room
    await act(ana)
    await end(ana)
    [hung], scores = await pictures(phones, ana), ana.view["table"]["scores"]
    picture = hung["id"]
    assert await ana.ask("like", seat=1, picture=picture) == "own_picture"
    assert await ana.ask("like", seat=2, picture=picture) == "not_your_seat"
    for phone, seat in (ben, 2), (ben, 2), (cleo, 3):
        assert await phone.ask("like", seat=seat, picture=picture) is None
    assert await album(phones, ana, "album/likes") == {picture: [2, 3]}
    assert cleo.view["table"]["scores"] == scores
    assert await ana.ask("start", game_number=1) is None
    assert await ben.ask("like", seat=2, picture=picture, on=False) is None
    assert await album(phones, ana, "album/likes") == {picture: [3]}
    server.kill()
    server.start()
    assert (await album(phones, ana))["likes"] == {picture: [3]}


@pytest.mark.parametrize("in_the_lobby", [False, True])
async def test_a_removal_after_the_game_hides_guesses_for_good(phones, room, in_the_lobby):
    ana, ben, cleo = room
    await act(ana)
    await guess(ben, "something very rude")
    await guess(cleo, "zip")
    await end(ana)
    if in_the_lobby:
        assert await ana.ask("to_lobby", game_number=1) is None
    assert len((await pictures(phones, ana))[0]["guesses"]) == 2
    withholding = ana.view["withholding"]
    assert await ana.ask("remove", seat=2) is None
    assert await ana.ask("let_back", seat=2) is None
    assert ana.view["withholding"] != withholding
    [hung] = await pictures(phones, ana)
    assert [each["text"] for each in hung["guesses"]] == ["zip"]


async def test_a_removed_givers_picture_and_answer_are_shown_nowhere(phones, room):
    ana, ben, cleo = room
    await act(ana)
    await end(ana)

    async def everything():
        paths = "album", "games/1/album", "games/1/gallery"
        return [str(each) for each in (ana.game, *[await album(phones, ana, p) for p in paths])]

    assert all("lightning" in each and str(LAID) in each for each in await everything())
    assert await ana.ask("hand_over", seat=2) is None
    withholding = ana.view["withholding"]
    assert await ben.ask("remove", seat=1) is None
    await ana.until(lambda view: view["withholding"] != withholding)
    assert not any("lightning" in each or str(LAID) in each for each in await everything())
    assert await cleo.ask("like", seat=3, picture="1-1") == "no_such_picture"


async def test_an_album_that_has_been_read_follows_a_new_name(phones, room):
    ana = room[0]
    await act(ana)
    await end(ana)
    await album(phones, ana)
    assert await ana.ask("rename", seat=2, name="Benny") is None
    [game] = (await album(phones, ana))["games"]
    assert [each["name"] for each in game["cast"]] == ["Ana", "Benny", "Cleo"]


async def build_at_once(room, **settings):
    await room[0].start(style="at_once", unhurried=True, **settings)
    for phone in room:
        await phone.see_scene("making")
        assert await phone.move("imagine.choose", number=1) is None
        assert await phone.move("imagine.arrange", picture=LAID) is None
        assert await phone.move("imagine.done") is None


async def test_a_like_that_was_given_in_play_is_the_same_like_afterwards(phones, room):
    ana = room[0]
    await build_at_once(room)
    maker = (await ana.see_scene("showing"))["own"]["maker"]
    seat = maker % 3 + 1
    fan = room[seat - 1]
    await fan.see_scene("showing")
    assert await fan.move("imagine.like", maker=maker) is None
    await ana.ask("start", game_number=0)
    await end(ana)
    hung = {each["maker"]: each["id"] for each in await pictures(phones, ana)}
    assert len(set(hung.values())) == len(room)
    assert await album(phones, ana, "album/likes") == {hung[maker]: [seat]}
    assert await fan.ask("like", seat=seat, picture=hung[maker]) is None
    assert await album(phones, ana, "album/likes") == {hung[maker]: [seat]}
    assert await fan.ask("like", seat=seat, picture=hung[maker], on=False) is None
    assert await album(phones, ana, "album/likes") == {}


async def test_there_is_no_album_without_a_room(phones):
    assert (await get(phones, "/r/BCDF/album", 404))["code"] == "no_such_room"
