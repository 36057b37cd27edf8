"""Checks that a game's parts make sense together."""
