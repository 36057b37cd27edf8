"""Opens a designer's pictures safely, and resizes them."""
