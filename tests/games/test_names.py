from tools.check_game_names import mentions


def test_the_check_finds_a_game_that_is_named_outside_its_own_folder(tmp_path):
    for path in (
        "src/seethrough/runtime/bots.py",
        "src/seethrough/games/imagine/rules.py",
        "src/seethrough/games/invisible/rules.py",
        "src/seethrough/api/table.py",
        "client/games/registry.ts",
        "client/room/Scores.tsx",
    ):
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text('chosen == "Imagine"')
    (tmp_path / "client/imagine.svg").touch()
    assert [found.partition(":")[0] for found in mentions(tmp_path)] == [
        "client/imagine.svg",
        "client/room/Scores.tsx",
        "src/seethrough/games/invisible/rules.py",
        "src/seethrough/runtime/bots.py",
    ]
