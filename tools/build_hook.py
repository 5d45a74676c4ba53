"""Builds the page and the word lists with every wheel, so that installing needs no Node."""

import runpy
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BuildPage(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, object]) -> None:
        for script in ("build_page.py", "build_word_lists.py"):
            runpy.run_path(str(Path(self.root, "tools", script)), run_name="__main__")
