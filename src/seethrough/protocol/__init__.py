"""The messages that pass between a page and the server."""
