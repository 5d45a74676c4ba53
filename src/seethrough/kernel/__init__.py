"""What every game stands on: the contract, chance, standings and race timing."""
