"""One Movie in progress: parser, player's view, saves and bots."""
