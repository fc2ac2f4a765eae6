"""Judging a move, and playing a whole game."""
