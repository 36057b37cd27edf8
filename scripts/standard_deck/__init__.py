"""A standard deck as SVG. A card is 500 by 700, measured from its centre; half is drawn, then repeated upside down."""
