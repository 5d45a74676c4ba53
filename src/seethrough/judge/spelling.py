"""Reduces a text to the words that count."""

import re

from anyascii import anyascii


def key(text: str, language: str) -> str:
    """Equal for texts that differ only by case, accents, articles, punctuation and spacing."""
    words = re.findall(r"\w+", anyascii(text).lower())
    return "".join(word for word in words if word not in {"a", "an", "the"}) or text
