"""Checking a game before it is saved."""
