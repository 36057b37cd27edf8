"""Imports cards that come without a table: spreadsheets, pictures, PDFs, catalogues and deck lists."""
