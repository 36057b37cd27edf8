"""A game's files as text, and the problems that are found in them."""
