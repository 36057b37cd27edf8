"""The fronts and backs of cards, and the drawing that every piece is laid out on."""
