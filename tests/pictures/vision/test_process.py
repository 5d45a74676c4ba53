"""The real process. `make test-vision` runs these with the extra installed."""

import pytest

from seethrough.pictures.acting import passages
from seethrough.pictures.drawing import as_svg
from seethrough.pictures.enigmas import built_in
from seethrough.pictures.scenes import scenes
from seethrough.pictures.vision.client import DEFAULT_MODEL, VisionClient, command_for, is_installed
from seethrough.pictures.vision.messages import Look


async def test_a_folder_without_a_model_is_explained(tmp_path, caplog):
    sight = VisionClient(command_for(str(tmp_path)))
    assert await sight.look(Look("Animal", "<svg/>")) is None
    await sight.close()
    assert f"Cannot load the model {tmp_path}" in caplog.text


@pytest.mark.skipif(not is_installed(), reason="needs the vision extra")
async def test_the_model_names_a_scene():
    *_, picture = passages(scenes()["tractor"])
    enigma = built_in()["tractor"]
    sight = VisionClient(command_for(DEFAULT_MODEL))
    seen = await sight.look(Look(enigma.clue, as_svg(picture, background="none")))
    await sight.close()
    assert enigma.answer in seen.answers[:5]
