"""Compares two revisions of a game, and matches each thing in one with the same thing in the other."""
