"""A table's state, and the rules that change it. No input, output, clock or randomness of its own."""
