"""A party-game server: friends scan a QR code and play card games on their phones."""
