"""Card faces, laid out once as display lists that every surface only draws."""
