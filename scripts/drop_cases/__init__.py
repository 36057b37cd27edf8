"""Random games, and random play on them, for testing the browser's predictions."""
