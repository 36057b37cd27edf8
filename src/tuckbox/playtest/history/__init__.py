"""Reads a stored table's past: its games, branches and replay."""
