"""How each kind of piece other than a card is drawn."""
