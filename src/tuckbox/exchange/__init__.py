"""Imports games from other formats, and exports them."""
