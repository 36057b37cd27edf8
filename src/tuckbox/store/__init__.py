"""Stores tables durably, as a journal of outcomes and snapshots to start reading it from."""
