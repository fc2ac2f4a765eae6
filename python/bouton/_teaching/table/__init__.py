"""Exercises on a table of values."""
