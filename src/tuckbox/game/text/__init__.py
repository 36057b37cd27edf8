"""Reads a game's files as text, and describes the problems that are found in them."""
