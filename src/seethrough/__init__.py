"""A party-game server for two card games, Invisible and Imagine."""
