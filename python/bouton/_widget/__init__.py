"""The anywidget shells. They carry what Python draws to the browser, and know no game."""
