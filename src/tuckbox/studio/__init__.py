"""Reads and writes a game folder for the editors."""
