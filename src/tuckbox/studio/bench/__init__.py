"""The game as it is being edited, set up on a table of its own. A command there becomes a change to its settings."""
