"""Exports a game for paper, as pictures or as an archive. One painter draws every face, to match the table."""
