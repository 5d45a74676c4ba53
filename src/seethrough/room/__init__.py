"""A room, as pure rules: its seats, its host, and the way from lobby to game to results."""
