"""Edits one game folder, and previews its cards."""
