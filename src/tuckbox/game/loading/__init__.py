"""Turning a folder, an archive or a spreadsheet into a game."""
