"""Renaming, deleting and duplicating a game's things, for every editor. All of it goes by `references.py`."""
