from ..nim.marking import DisguiseMarking


class NorthcottMarking(DisguiseMarking):
    FORMS = ("advance … in row …", "retreat … in row …")
    VERBS = ("advance", "retreat", "slide")
