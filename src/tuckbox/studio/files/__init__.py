"""Changes a game's files in place, so that only the edited text changes."""
