"""One live table: its people, holds and undo, and telling everyone once a change is stored."""
