"""Holds the code that the importers of whole tables share."""
