"""The rooms of a fixture. Each function plays until the moment at which its server is killed.

A name starts with the game and the phase that must then be on disk. Games are short, so that a
test can finish them.
"""

from tests.promises import together
from tests.promises.players import HOST

_FOODS = (
    "crème brûlée, porridge, dumpling, pretzel, gazpacho, meringue, falafel, tiramisù, risotto,"
    " kimchi, goulash, baklava, chowder, ravioli, tempura, guacamole"
)
PACK = {
    "name": "Café",
    "enigmas": [
        {"answer": food, "clue": "Food", "also": [f"hot {food}"]} for food in _FOODS.split(", ")
    ],
}
PACK_ID = "cafe"
SITUATIONS = {}


def situation(play):
    SITUATIONS[play.__name__] = play
    return play


@situation
async def invisible_drawing(room):
    await room.arrive("Ben")
    await room.host.start(cards=3, characters="witch", draw_by_hand=True)
    await room.next_card()
    await room.host.see("to_draw")


@situation
async def invisible_waiting_burning(room):
    await room.arrive("Ben")
    await room.host.start(cards=5, variant="burning")
    await room.next_card("Ben")
    await room.host.see("face_down")


@situation
async def invisible_waiting_paused_in_a_play_off(room):
    await room.arrive("Ben")
    await room.ask("add_bot", level="easy")
    await room.host.start(cards=2)
    await room.next_card()
    await room.next_card("Ben")
    await room.host.see("face_down")
    await room.control("pause", paused=True)


@situation
async def invisible_racing_in_teams(room):
    await room.arrive("Ben", "Cy", "Di")
    await room.ask("form_teams", count=2)
    await room.host.start(cards=3, seconds=None)
    await room.next_card("Di")
    await room.leave("Di")
    await room.face_up()
    await room.touch("Ben", rightly=False)
    # Nothing in a race is saved for its own sake.
    await room.arrive("Ed")


@situation
async def invisible_won_at_a_risk(room):
    await room.arrive("Ben")
    await room.ask("head_start", seat=room.seat("Ben"), millis=500)
    await room.host.start(cards=3, variant="risk")
    await room.next_card()
    await room.next_card("Ben", rightly=False)


@situation
async def invisible_returned(room):
    await room.arrive("Ben", "Cy")
    await room.host.start(cards=3, characters="both")
    await room.next_card("Cy")
    await room.leave("Cy")
    await room.face_up()
    await room.touch(HOST, rightly=False)
    await room.next_card("Ben", rightly=False)


@situation
async def invisible_dozing(room):
    await room.arrive("Ben")
    await room.host.start(cards=2, seconds=5)
    for _ in range(3):
        await room.host.see("put_back")
        await room.host.see("face_down")


@situation
async def invisible_over_after_a_game_with_no_score(room):
    await room.arrive("Ben", "Cy")
    await room.host.start(cards=2)
    await room.control("end")
    await room.control("start")
    await room.next_card("Cy")
    await room.leave("Cy")
    await room.finish()
    await room.control("correct", seat=room.seat("Ben"), by=3)


@situation
async def imagine_calling_in_a_second_game(room):
    await room.arrive("Ben", "Cy")
    await room.ask("use_pack", id=PACK_ID)
    await room.host.start(laps=1, starter=room.seat(HOST))
    for solver in ("Ben", HOST, HOST):
        await room.turn(solver)
    await room.finish()
    await room.control("start")
    await room.turn()
    await room.next_turn()


@situation
async def imagine_choosing_paused_with_a_mixed_pack(room):
    await room.arrive("Ben", "Cy")
    await room.ask("use_pack", id=PACK_ID, mixed=True)
    await room.ask("mark", seat=room.seat("Cy"), young=True)
    await room.host.start(cards="box", unhurried=True, starter=room.seat(HOST))
    await room.turn()
    await room.turn()
    await room.next_turn()
    await room.control("pause", paused=True)


@situation
async def imagine_inventing(room):
    await room.arrive("Ben")
    await room.ask("add_player", name="Zoë")
    await room.host.start(own_enigmas=True, cards="free", laps=1, starter=room.seat("Ben"))
    await room.turn()
    await room.next_turn()


@situation
async def imagine_acting_in_teams(room):
    await room.arrive("Ben", "Cy", "Di", "Ed", "Flo")
    await room.ask("form_teams", count=3)
    await room.ask("use_pack", id=PACK_ID)
    await room.host.start(seconds=900, show_wrong_guesses=False, starter=room.seat("Flo"))
    await room.turn()
    await room.turn()
    await room.leave("Flo")
    await room.next_turn()
    answer = await room.act()
    first, second, *_ = room.game["guessers"]
    await room.move(first, "imagine.guess", text="a wheelbarrow")
    await room.move(second, "imagine.guess", text=f"{answer} factory owner")
    await room.move(first, "imagine.vote", proposal="foul", agree=True)


@situation
async def imagine_acting_in_a_tie(room):
    await room.arrive("Ben", "Cy")
    await room.host.start(laps=1, starter=room.seat(HOST))
    for solver in ("Ben", "Cy", HOST):
        await room.turn(solver)
    await room.next_turn()
    await room.act()


@situation
async def imagine_acting_in_a_quiz(room):
    await room.ask("add_bot", level="medium")
    await room.host.start(quiz=True)
    await room.crack()
    for _ in range(7):
        await room.turn()
    await room.next_turn()
    await room.act()
    await room.control("pause", paused=True)


@situation
async def imagine_revealing_together(room):
    await room.arrive("Ben")
    await room.ask("use_pack", id=PACK_ID)
    await room.host.start()
    for _ in range(4):
        await room.turn()


@situation
async def imagine_waiting(room):
    await room.arrive("Ben", "Cy")
    await room.host.start(laps=1, starter=room.seat("Cy"))
    await room.turn("Ben")
    await room.leave("Cy")
    await room.drop_out("Ben")
    await room.next_turn()


@situation
async def imagine_over_with_many_endings(room):
    await room.arrive("Ben", "Cy")
    await room.arrive("Di", language="es")
    await room.ask("use_pack", id=PACK_ID)
    await room.host.start(starter=room.seat("Di"))
    await room.turn("Ben")
    await room.leave("Di")
    await room.next_turn()
    await room.act()
    await room.move(room.game["giver"], "imagine.give_up")
    await room.host.see_scene("revealing")
    await room.next_turn()
    await room.act()
    for seat in room.game["guessers"]:
        await room.move(seat, "imagine.vote", proposal="foul", agree=True)
    await room.host.see_scene("revealing")
    await room.next_turn()
    # This turn ends before it has a clue.
    await room.control("skip", round=room.game["round"])
    await room.next_turn()
    await room.act()
    await room.move(room.game["giver"], "imagine.award", seats=room.game["guessers"])
    await room.control("end")


@situation
async def imagine_over_with_no_score(room):
    await room.arrive("Ben", "Cy", "Di")
    await room.ask("form_teams", count=2)
    await room.host.start(laps=1)
    await room.act()
    await room.control("end")


@situation
async def imagine_lobby_after_a_game(room):
    await room.arrive("Ben", "Cy")
    await room.ask("use_pack", id=PACK_ID)
    await room.host.start(laps=1)
    await room.finish()
    await room.control("to_lobby")
    await room.ask("add_bot", level="hard")
    await room.ask("lock", locked=True)


# The first release has none of those below.


@situation
async def invisible_waiting_where_everyone_scores(room):
    await room.arrive("Ben", "Cy")
    await room.host.start(cards=3, variant="everyone")
    await room.next_card("Ben")
    await room.host.see("face_down")


async def _all_at_once(room, reached):
    await room.arrive("Ben", "Cy")
    await room.host.start(style="at_once", unhurried=True)
    await together.play_until(room, reached)


@situation
async def imagine_making_at_once_with_a_picture_half_built(room):
    await _all_at_once(room, lambda: room.game["lap"] == 2)
    await together.build(room.host)


@situation
async def imagine_showing_at_once(room):
    def half_solved():
        shown = room.scene.get("own")
        return shown and shown["number"] == 2 and shown["solvers"]

    await _all_at_once(room, half_solved)


@situation
async def imagine_recap_at_once(room):
    await _all_at_once(room, lambda: room.scene["type"] == "recap")


@situation
async def imagine_over_at_once(room):
    await _all_at_once(room, lambda: room.is_over)


@situation
async def imagine_over_in_a_classroom(room):
    await room.ask("classroom", on=True)
    await room.arrive("Ben", "Cy", "Di")
    await room.host.start(style="at_once", unhurried=True)
    for name in "Ben", "Cy", "Di":
        await room.phones[name].see_scene("making")
        await together.build(room.phones[name])
    await room.ask("mute", seat=room.seat("Cy"))
    await room.ask("hide_words", text="a wheelbarrow")
    await room.control("end")
    await room.control("hide_picture", maker=room.seat("Di"), work=1)


async def _whispers(room, reached):
    await room.arrive("Ben", "Cy")
    await room.arrive("Di", language="es")
    await room.host.start(pace="host")
    await together.play_until(room, reached)


@situation
async def whispers_working_on_names(room):
    await _whispers(room, lambda: room.game["step"] == 2 and room.game["done"])


@situation
async def whispers_working_on_a_picture_half_built(room):
    await _whispers(room, lambda: room.game["step"] == 3)
    await together.build(room.host)


@situation
async def whispers_revealing(room):
    await _whispers(room, lambda: room.scene.get("place") == 2)


@situation
async def whispers_over(room):
    await _whispers(room, lambda: room.is_over)
