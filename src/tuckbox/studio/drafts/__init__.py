"""Checks a game before it is saved."""
