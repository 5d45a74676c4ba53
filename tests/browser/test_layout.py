"""The page is light."""


def test_the_first_load_is_under_150_kb_and_all_from_this_server(party):
    ana = party.host("Ana")
    ana.page.wait_for_function("document.querySelector('img.qr').complete && document.fonts.ready")
    loaded = ana.page.evaluate(
        "performance.getEntries().filter((e) => 'encodedBodySize' in e).map((e) => e.toJSON())"
    )
    assert all(entry["name"].startswith(party.url) for entry in loaded)
    assert 50_000 < sum(entry["encodedBodySize"] for entry in loaded) <= 150_000
