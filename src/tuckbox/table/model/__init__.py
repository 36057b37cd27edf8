"""Defines a table's records and their indexes, and the draft on which an action changes them."""
