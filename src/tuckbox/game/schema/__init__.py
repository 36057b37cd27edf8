"""Declares the models of a game's files: every key, with its type and its default."""
