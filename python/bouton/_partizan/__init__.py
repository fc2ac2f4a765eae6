"""The values of partizan games, with their working and their pictures."""
