"""Errors, inputs and limits."""
