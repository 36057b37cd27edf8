"""Defines a game's models, and loads them from a folder or a spreadsheet."""
