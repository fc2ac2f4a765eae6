from ..nim.marking import NimMarking


class NorthcottMarking(NimMarking):
    FORMS = ("advance … in row …", "retreat … in row …")
    VERBS = ("advance", "retreat", "slide")
