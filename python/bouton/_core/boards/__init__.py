"""Drawing a position, and turning clicks on it into moves."""
