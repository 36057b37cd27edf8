"""What replaces or reverses a whole table: setup, configurations, new revisions and undo."""
