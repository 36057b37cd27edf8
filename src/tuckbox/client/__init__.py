"""Provides the Python API's `Seat` and `View`, in this process or over the network."""
