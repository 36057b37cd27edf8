"""PlayingCards.io rooms."""
