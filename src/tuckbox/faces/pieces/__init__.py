"""Draws each kind of piece other than a card."""
