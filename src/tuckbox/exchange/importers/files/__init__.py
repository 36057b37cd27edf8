"""The importers of cards by themselves: spreadsheets, pictures, PDFs, catalogues and deck lists."""
