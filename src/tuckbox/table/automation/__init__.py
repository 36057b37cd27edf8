"""Sequences, their steps, and the triggers that run them."""
