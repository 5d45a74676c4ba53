"""What picture games share: the 61 cards, poses, pictures, clips, enigmas, scenes and vision."""

from pathlib import Path

ART = Path(__file__).parent / "art"
DATA = Path(__file__).parent / "data"
