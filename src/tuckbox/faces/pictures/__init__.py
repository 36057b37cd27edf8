"""A designer's pictures, opened with care and resized."""
