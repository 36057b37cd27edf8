"""Audits a game's secrets, with random play and twin games that look for leaks."""
