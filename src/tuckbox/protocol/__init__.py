"""Defines every message between server and client. It is private, and may change in any release."""
