"""Compares the revisions of a game, for the Studio's History tab."""
