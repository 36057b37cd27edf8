"""The sandbox shows unsaved settings as a table, on which commands become edits."""
