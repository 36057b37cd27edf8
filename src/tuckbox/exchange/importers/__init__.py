"""Imports other programs' files as a game folder."""
