"""Puts a piece down: decides which space takes it, where it lies, and what comes along. Every move uses it."""
