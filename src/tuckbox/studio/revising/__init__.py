"""Renames, deletes and duplicates a game's things for every editor, using the index in `references.py`."""
