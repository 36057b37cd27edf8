"""Defines a loaded game: its sets of pieces, their rows, and their art."""
