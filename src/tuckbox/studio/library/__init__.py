"""The designer's games on disk: listing, making, opening and watching them."""
