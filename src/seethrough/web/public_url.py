"""The address that players use when a proxy or a tunnel stands in front of the server."""

import re
from dataclasses import dataclass
from urllib.parse import urlsplit

MAX_LENGTH = 300
"""A longer address makes a QR code too fine to scan."""

_HOST = re.compile(r"([\w-]+(\.[\w-]+)*\.?|\[[0-9a-fA-F:.]+\])(:\d+)?")
# Proxies escape other characters each in their own way, and browsers resolve `.` and `..`.
_PREFIX = re.compile(r"(/(?!\.\.?(/|$))[A-Za-z0-9._~-]+)*")


@dataclass(frozen=True)
class PublicUrl:
    origin: str
    prefix: str
    """Such as `/games/party`. Empty when the game has the whole site."""

    def __str__(self) -> str:
        return f"{self.origin}{self.prefix}/"

    @classmethod
    def read(cls, text: str) -> "PublicUrl":
        """Raises a ValueError that says what is wrong with the address."""
        text = text.strip()
        if not text.lower().startswith(("http://", "https://")):
            raise ValueError("must begin with https:// or http://")
        if "?" in text or "#" in text:
            raise ValueError("cannot have a ? or a #")
        try:
            parts = urlsplit(text)
            usable = _HOST.fullmatch(parts.netloc) and parts.port != 0
        except ValueError:
            usable = False
        if not usable:
            raise ValueError("needs a host's name or address, and at most a port beside it")
        url = cls(f"{parts.scheme}://{parts.netloc.lower()}", parts.path.rstrip("/"))
        if not _PREFIX.fullmatch(url.prefix):
            raise ValueError("can have only folders named with a-z, A-Z, 0-9 and -._~ in its path")
        if len(str(url)) > MAX_LENGTH:
            raise ValueError("is too long for a QR code")
        return url
