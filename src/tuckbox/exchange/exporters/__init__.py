"""A game on paper, as pictures, or in an archive. One painter draws every face, so all agree with the table."""
