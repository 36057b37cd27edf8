"""The routes, and who may use each."""
