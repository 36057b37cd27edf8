"""Text on a face: its fonts, markup, line breaks and size."""
