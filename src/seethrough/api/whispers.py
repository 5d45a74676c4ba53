"""The settings, views and moves of Whispers."""

from seethrough.games.whispers.moves import Arrange, Choose, Done, Like, Name, Write
from seethrough.games.whispers.state import Settings
from seethrough.games.whispers.view import (
    Building,
    Chain,
    Choosing,
    Favourites,
    Gallery,
    Link,
    Naming,
    Offer,
    Revealing,
    View,
    Watching,
)
from seethrough.pictures.picture import Piece
from seethrough.pictures.pose import Pose

__all__ = [
    "Arrange",
    "Building",
    "Chain",
    "Choose",
    "Choosing",
    "Done",
    "Favourites",
    "Gallery",
    "Like",
    "Link",
    "Name",
    "Naming",
    "Offer",
    "Piece",
    "Pose",
    "Revealing",
    "Settings",
    "View",
    "Watching",
    "Write",
]
