"""Builds the report on a game's playtests."""
