"""Holds a table's state, and the rules that change it. It has no input, output, clock or randomness of its own."""
