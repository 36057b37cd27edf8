"""Defines display lists, and the shapes and colours that they are made of."""
