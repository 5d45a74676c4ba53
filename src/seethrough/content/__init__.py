"""The data files that ship with the package, and the code that reads them."""

from pathlib import Path

FOLDER = Path(__file__).parent
