"""What every game shares. Nothing here knows which game it has."""
