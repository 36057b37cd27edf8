"""Tools for working on tuckbox. Run each from the root, as `python -m scripts.NAME`."""
