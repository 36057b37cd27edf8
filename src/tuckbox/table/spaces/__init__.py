"""The host's edits of a running table's spaces, seats and felt."""
