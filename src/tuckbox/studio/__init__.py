"""Reading and writing a game folder for the editors."""
