"""Runs one live table: its people, holds and undo. It tells everyone about a change once that is stored."""
