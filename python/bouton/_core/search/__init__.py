"""Search from the rules alone, and testing a claim with it."""
