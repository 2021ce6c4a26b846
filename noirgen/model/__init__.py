"""The nouns of the game as plain data, with dice and seeded streams."""
