"""Lists, creates, opens and watches the designer's games on disk."""
