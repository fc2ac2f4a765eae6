"""A folder for each game. Its `__init__.py` declares the parts that shared code uses."""
