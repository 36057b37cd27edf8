"""Lays out the text on a face: its fonts, markup, line breaks and size."""
