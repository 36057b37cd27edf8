"""A game on paper or as pictures. One painter draws every face, so all of these agree with the table."""
