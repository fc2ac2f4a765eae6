"""Documents and pictures, and the formats that they are written in."""
