"""A room knows a TV from a screen that only watches."""


async def test_the_view_says_whether_a_tv_is_connected(phones):
    ana = await phones.host("Ana")
    await phones.visit(ana.code, "Watcher")
    await ana.until(lambda view: view["onlookers"] == 1)
    assert ana.view["tv"] is False
    tv = await phones.visit(ana.code, "TV", tv=True)
    await ana.until(lambda view: view["tv"])
    await tv.hang_up()
    await ana.until(lambda view: not view["tv"])


async def test_a_tv_counts_only_while_its_page_is_on_show(phones):
    ana = await phones.host("Ana")
    tv = await phones.visit(ana.code, "TV", tv=True, hidden=True)
    await ana.until(lambda view: view["onlookers"] == 1)
    assert ana.view["tv"] is False
    await tv.socket.send_json({"type": "visibility", "hidden": False})
    await ana.until(lambda view: view["tv"])
    await tv.socket.send_json({"type": "visibility", "hidden": True})
    await ana.until(lambda view: not view["tv"])
