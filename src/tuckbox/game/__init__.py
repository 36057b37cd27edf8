"""A game's definition: its models, and loading them from a folder or a spreadsheet."""
