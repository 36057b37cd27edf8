"""Lays out the fronts and backs of cards, and provides the drawing that every piece is laid out on."""
