"""The games that can be played, by the name that `--game` takes."""

GAMES = {"noir-world": "Noir World"}
