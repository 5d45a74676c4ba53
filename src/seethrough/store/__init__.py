"""Keeps rooms safe between runs of the server."""
