"""All that crosses the wire. Private: it may change in any release."""
