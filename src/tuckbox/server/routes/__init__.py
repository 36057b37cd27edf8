"""Defines the routes, and who may use each."""
