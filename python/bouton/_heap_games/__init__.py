"""Subtraction games, octal games and Grundy's game."""
