"""Readers of whole tables from other virtual tabletops."""
