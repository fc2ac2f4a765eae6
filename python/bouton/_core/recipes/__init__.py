"""What a game builds on to make up its exercises."""
