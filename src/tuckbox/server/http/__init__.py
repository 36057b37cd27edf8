"""Provides what every route relies on: errors, inputs, shared services and long jobs."""
