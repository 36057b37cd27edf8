"""Seat and View, in-process or over the network."""
