"""The audit of a game's secrets: random play, and twin games that look for leaks."""
