"""Exercises, their marking, and worksheets."""
