"""A room in which each player reads and answers in their own language."""

from seethrough.pictures.enigmas import built_in


async def test_the_giver_reads_in_one_language_and_a_guesser_answers_in_another(phones):
    code = await phones.open_room("Ana", "imagine")
    ana = await phones.visit(code, "Ana", language="es")
    ben = await phones.join(code, "Ben", language="de")
    cy = await phones.join(code, "Cy", language="a language we lack")
    # A card holds only enigmas that all the players' languages have, and Cy will change to French.
    await phones.join(code, "Di", language="fr")
    await ana.ask("mark", seat=1, young=True)
    await ana.start(starter=1)
    assert await ana.move("imagine.announce") is None
    assert await ana.move("imagine.arrange", picture=[[1, "oval", [0, 0]]]) is None
    read = (ana.game["scene"]["answer"], ana.game["scene"]["clue"])
    id_ = next(id_ for id_, e in built_in("es").items() if (e.answer, e.clue) == read)

    for phone, language in ((ben, "de"), (cy, "en")):
        assert (await phone.see_scene("acting"))["clue"] == built_in(language)[id_].clue
    await cy.socket.send_json({"type": "language", "language": "fr"})
    assert await cy.move("imagine.guess", text="qqqq") is None
    assert await ben.move("imagine.guess", text=built_in("de")[id_].answer) is None
    for phone, language in ((ana, "es"), (ben, "de"), (cy, "fr")):
        turn = (await phone.see_scene("revealing"))["turn"]
        assert turn["enigma"]["answer"] == built_in(language)[id_].answer
        assert phone.scores == [1, 1, 0, 0]
