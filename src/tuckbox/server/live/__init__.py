"""Runs the tables that are open, and their sockets."""
