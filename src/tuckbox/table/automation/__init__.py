"""Runs sequences and their steps, and the triggers that start them."""
