"""Imports Tabletop Simulator saves."""
