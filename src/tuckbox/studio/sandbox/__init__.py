"""Unsaved settings, shown as a table on which commands become edits."""
