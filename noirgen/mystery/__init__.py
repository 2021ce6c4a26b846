"""Rolls the Crime, fits a Scheme, derives the timeline, lies and Clues, and solves the case."""
