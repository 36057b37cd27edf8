"""Carries out the commands that players give, and what the table does after each."""
