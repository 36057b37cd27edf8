"""Serves the HTTP and WebSocket routes."""
