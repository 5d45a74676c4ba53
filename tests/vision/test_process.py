"""The real process. `make test-vision` runs these with the extra installed."""

import pytest

from seethrough.bots.acting import stages
from seethrough.content.enigmas import built_in
from seethrough.content.scenes import scenes
from seethrough.games.imagine.drawing import as_svg
from seethrough.kernel.looks import Look
from seethrough.runtime.sight import DEFAULT_MODEL, Sight, command_for, is_installed


async def test_a_folder_without_a_model_is_explained(tmp_path, caplog):
    sight = Sight(command_for(str(tmp_path)))
    assert await sight.look(Look("Animal", "<svg/>")) is None
    await sight.close()
    assert f"Cannot load the model {tmp_path}" in caplog.text


@pytest.mark.skipif(not is_installed(), reason="needs the vision extra")
async def test_the_model_names_a_scene():
    *_, picture = stages(scenes()["tractor"])
    enigma = built_in()["tractor"]
    sight = Sight(command_for(DEFAULT_MODEL))
    seen = await sight.look(Look(enigma.clue, as_svg(picture, background="none")))
    await sight.close()
    assert enigma.answer in seen.answers[:5]
