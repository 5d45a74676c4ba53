"""The words of a language."""


def warm(language: str) -> None:
    """Loads what a language needs, so that its first guess does not wait."""
