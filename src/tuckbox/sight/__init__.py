"""Decides who may know what. A table's state reaches a viewer only through this package."""
