"""Words facts and events: names, pronouns, and the lines a player reads."""
