"""Measurements of the real server. Run each from the repository's root, with `python -m`."""
