"""Helps a designer learn about a game: the audit of its secrets, replays, and the playtest report."""
