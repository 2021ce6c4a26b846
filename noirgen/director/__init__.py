"""Frames Scenes, takes Director Actions, keeps the questions, runs climax and Montage."""
