"""Loads and checks the grammars and corpora, and drives tracery and markovify."""
