"""Lets `python -m seethrough` stand in for the `seethrough` command."""

from seethrough.cli import main

main()
