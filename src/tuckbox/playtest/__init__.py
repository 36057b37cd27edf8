"""Playing a game in order to learn about it: the audit of its secrets."""
