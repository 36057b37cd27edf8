"""The one way to put a piece down: which space takes it, where it lies, and what comes along."""
