"""Lays out card faces once, as display lists. The canvas, the PDF writer and the image exporter only draw them."""
