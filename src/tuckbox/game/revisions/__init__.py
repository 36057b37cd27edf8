"""What differs between two contents of a game, and which thing is which across them."""
