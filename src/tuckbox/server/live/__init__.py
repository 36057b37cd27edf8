"""The tables that are open, and their sockets."""
