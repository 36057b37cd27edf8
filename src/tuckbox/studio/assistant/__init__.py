"""Provides the MCP server, through which an AI assistant builds and tries one game."""
