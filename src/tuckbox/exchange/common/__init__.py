"""Holds the code that importers and exporters share."""
