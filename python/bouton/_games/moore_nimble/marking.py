from ..moore_nim.marking import MooreMarking
from ..nimble.marking import NimbleMarking


class MooreNimbleMarking(MooreMarking):
    FORMS = (
        "move a coin from square … to square …",
        "move coins from square … to … and from … to …",
    )
    VERBS = NimbleMarking.VERBS
