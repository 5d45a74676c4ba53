"""The report of a scripted lesson, whose truth is known, from a real server."""

import csv
import io
from collections import Counter

import pytest

from seethrough.kernel.spreadsheet_text import unguarded
from tests.browser.test_closed_room import let_the_room_expire
from tests.support.lesson import (
    ACCEPTED,
    APPLE,
    CAT,
    DOG,
    ENIGMAS,
    FISH,
    MARKUP,
    NEAR_MISS,
    PUPILS,
    Fact,
    Lesson,
)


@pytest.fixture
async def lesson(phones):
    lesson = await Lesson.begin(phones)
    await lesson.play_at_once()
    return lesson


async def report(lesson, query=""):
    return await (await lesson.get(f"report{query}")).json()


async def sheet(lesson, path="report.csv"):
    text = await (await lesson.get(path)).text("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text)))


def facts(rows):
    return sorted(
        Fact(
            int(row["number"]),
            *(unguarded(row[column]) for column in ("player", "answer", "role")),
            {"1": True, "0": False}[row["solved"]],
            tuple(filter(None, unguarded(row["guesses"]).split(" | "))),
        )
        for row in rows
    )


async def test_each_word_has_its_figures_and_the_hardest_comes_first(lesson):
    figures = await report(lesson)
    words = figures["words"]
    assert [(w["answer"], w["met"], w["got"], w["missed"], w["built"]) for w in words] == [
        (DOG, 3, 0, 3, 1),
        (FISH, 3, 1, 2, 1),
        (APPLE, 3, 2, 1, 1),
        (CAT, 3, 3, 0, 1),
    ]
    assert [[(each["text"], each["pupils"]) for each in word["wrong"]] for word in words] == [
        [(MARKUP, 1)],
        [("requin", 2), (NEAR_MISS, 1), ("=1+1", 1)],
        [],
        [],
    ]
    rows = await sheet(lesson)
    times = sorted(int(row["ms"]) for row in rows if row["answer"] == CAT and row["ms"])
    assert (words[0]["median_ms"], words[3]["median_ms"]) == (None, times[1])
    assert figures["to_repeat"] == [ENIGMAS[3], ENIGMAS[0], ENIGMAS[2]]
    for field, text, word in ("misspellings", NEAR_MISS, FISH), ("accepted", ACCEPTED, APPLE):
        who = next(fact.player for fact in lesson.truth if text in fact.guesses)
        found = {each["pupil"]["name"]: each[field] for each in figures["pupils"] if each[field]}
        assert found == {who: [{"typed": text, "answer": word}]}
        assert [(unguarded(row["player"]), row[field]) for row in rows if row[field]] == [
            (who, text)
        ]
    assert not [cell for row in rows for cell in row.values() if cell.startswith(tuple("=+-@"))]


async def test_the_sheet_the_report_and_the_results_all_tell_the_truth(server, lesson):
    await lesson.play_a_turn()
    await lesson.play_whispers()
    rows, figures = await sheet(lesson), await report(lesson)
    assert facts(rows) == sorted(lesson.truth)
    assert facts(await sheet(lesson, "report.csv?game=2")) == sorted(lesson.truth[16:20])

    guessed = [fact for fact in lesson.truth if fact.role == "guesser"]
    # Di had typed nothing when Chloé got it.
    missed = [fact for fact in guessed if not fact.solved and fact[:2] != (2, "=Di")]
    got = [fact for fact in guessed if fact.solved]
    built = [fact for fact in lesson.truth if fact.role == "giver"]
    kinds = {"got": got, "missed": missed, "built": built}
    for kind, true in (kinds | {"met": guessed}).items():
        by_word = Counter({word["answer"]: word[kind] for word in figures["words"]})
        assert by_word == Counter(fact.answer for fact in true)
    for kind, true in kinds.items():
        told = [(each["pupil"]["name"], word) for each in figures["pupils"] for word in each[kind]]
        assert sorted(told) == sorted((fact.player, fact.answer) for fact in true)
    assert [(each["pupil"]["name"], each["pupil"]["left"]) for each in figures["pupils"]] == [
        (name, name == "<i>Ed") for name in PUPILS
    ]
    scored = [row for row in await sheet(lesson, "results.csv") if row["guessed"]]
    assert Counter(
        {(int(r["number"]), unguarded(r["player"])): int(r["guessed"]) for r in scored}
    ) == (Counter(fact[:2] for fact in got if fact.game < 3))

    let_the_room_expire(server)
    assert (await sheet(lesson), await report(lesson)) == (rows, figures)
    assert (await lesson.get("report.csv", "Ben")).status == 404


async def test_a_new_evening_begins_a_new_lesson_and_a_pupil_has_their_last_name(lesson):
    await lesson.order("to_lobby")
    await lesson.order("new_evening")
    await lesson.play_a_turn()
    await lesson.order("to_lobby")
    assert await lesson.teacher.ask("rename", seat=lesson.seat("Ben"), name="Benoît") is None
    assert (await report(lesson))["covers"] == [2]
    earlier = await report(lesson, "?lesson=1")
    assert (earlier["covers"], earlier["pupils"][0]["pupil"]["name"]) == ([1], "Benoît")


async def test_the_report_is_the_hosts_alone_and_holds_no_game_in_play(phones):
    lesson = await Lesson.begin(phones)
    await lesson.teacher.start(style="at_once")
    assert (await sheet(lesson), (await report(lesson))["words"]) == ([], [])
    assert await (await lesson.get("practice", "Ben")).json() == []
    for path in "report", "report.csv":
        assert [(await lesson.get(path, name)).status for name in ("Ben", None)] == [403, 401]
        for query, status, code in (
            ("game=1", 404, "no_such_report"),
            ("game=one", 400, "bad_report_number"),
            ("game=1&lesson=1", 400, "bad_report_number"),
        ):
            response = await lesson.get(f"{path}?{query}")
            assert (response.status, (await response.json())["code"]) == (status, code)


async def test_a_pupil_is_sent_their_own_words_to_practise_and_nobody_elses(lesson):
    meanings = {enigma["answer"]: enigma["meaning"] for enigma in ENIGMAS}
    for name in PUPILS:
        [own] = await (await lesson.get("practice", name)).json()
        guessed = [fact for fact in lesson.truth if (fact.player, fact.role) == (name, "guesser")]
        assert own["seat"] == lesson.seat(name)
        assert {w["answer"]: (w["meaning"], w["misspelt"]) for w in own["words"]} == {
            fact.answer: (meanings[fact.answer], NEAR_MISS if fact.solved else None)
            for fact in guessed
            if not fact.solved or NEAR_MISS in fact.guesses
        }
    assert await (await lesson.get("practice", "A stranger")).json() == []


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("hide_words", {"text": "my secret"}),
        ("hide_words", {"text": "ours"}),
        ("hide_picture", {"game_number": 1, "maker": 2, "work": 1}),
    ],
)
async def test_a_hidden_invention_is_reported_but_not_practised_or_played(phones, kind, fields):
    async def where_it_shows():
        figures = await report(lesson)
        [own] = await (await lesson.get("practice", "Chloé")).json()
        return [len(each) for each in (figures["words"], figures["to_repeat"], own["words"])]

    lesson = await Lesson.begin(phones)
    await lesson.teacher.start(own_enigmas=True, starter=lesson.seat("Ben"))
    await lesson.pupils["Ben"].see_scene("inventing")
    await lesson.pupils["Ben"].move("imagine.invent", answer="My secret", clue="Ours")
    await lesson.order("end")
    assert await where_it_shows() == [1, 1, 1]
    assert await lesson.teacher.ask(kind, **fields) is None
    assert await where_it_shows() == [1, 0, 0]


async def test_hidden_and_rude_guesses_are_in_the_file_but_not_among_the_wrong_answers(phones):
    lesson = await Lesson.begin(phones)
    await lesson.teacher.start(own_enigmas=True, starter=lesson.seat("Ben"))
    await lesson.pupils["Ben"].see_scene("inventing")
    await lesson.pupils["Ben"].move("imagine.invent", answer="le phare", clue="Place")
    await lesson.pupils["Ben"].move("imagine.arrange", picture=[[1, "oval", [1200, 900]]])
    await lesson.catch_up()
    guesses = ["la tour", "Ben smells", "bullshit"]
    for text in guesses:
        assert await lesson.pupils["Chloé"].move("imagine.guess", text=text) is None
    assert await lesson.teacher.ask("hide_words", text="ben smells") is None
    assert await lesson.teacher.ask("mute", seat=lesson.seat("Chloé"), on=True) is None
    await lesson.order("end")
    [word] = (await report(lesson))["words"]
    assert [each["text"] for each in word["wrong"]] == ["la tour"]
    assert " | ".join(guesses) in await (await lesson.get("report.csv")).text()


async def test_the_missed_words_keep_their_pack_s_language_and_exactness(phones):
    lesson = await Lesson.begin(phones, language="fr", exact=True)
    await lesson.play_at_once()
    assert (await report(lesson))["marking"] == {"language": "fr", "exact": True}
