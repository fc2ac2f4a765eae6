"""One module for each kind of board."""
