"""How much of a picture game each player spends waiting, under the real rules."""
