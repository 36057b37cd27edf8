"""Making a game folder from other programs' files."""
