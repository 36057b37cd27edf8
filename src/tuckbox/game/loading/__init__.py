"""Loads a game from a folder, an archive or a spreadsheet."""
