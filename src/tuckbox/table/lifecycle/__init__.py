"""Replaces or reverses a table's state: setup, configurations, new revisions and undo."""
