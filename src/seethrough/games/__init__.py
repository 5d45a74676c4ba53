"""The rules of each game, one package a game. No game imports another."""
