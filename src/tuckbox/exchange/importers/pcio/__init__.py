"""The importer of PlayingCards.io's rooms."""
