"""Tabletop Simulator saves and saved objects."""
