"""Imports PlayingCards.io rooms."""
