"""Reads spreadsheets, as people really save them, into rows."""
