"""Lets the host edit a running table's spaces, seats and felt."""
