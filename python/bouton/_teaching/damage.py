"""What a spreadsheet or pandas may have done to an answer on its way to us."""

import re
from numbers import Real

from .._base.text import count_of
from .._base.warnings import NimWarning, warn
from .answers import is_blank

_DAY, _YEAR, _GAP = r"0?(?:[1-9]|[12][0-9]|3[01])", r"(?:19|20)[0-9]{2}", r"[-/., ]+"
_A_DATE = re.compile(rf"{_DAY}{_GAP}{_DAY}{_GAP}{_YEAR}|{_YEAR}{_GAP}{_DAY}{_GAP}{_DAY}")
_EXACT = 10**15
"""A spreadsheet keeps 15 digits."""


def likely_change(cell: object, may_be_several: bool) -> str | None:
    """Why the student may have typed something else than the cell now holds."""
    is_number = isinstance(cell, Real) and not isinstance(cell, bool)
    if may_be_several and is_number:
        # "3,0" becomes 3, and the faces "0110" become 110.
        return "a spreadsheet may have made a number of it, and dropped zeros or commas"
    if may_be_several and isinstance(cell, str) and _A_DATE.fullmatch(cell.strip()):
        return "a spreadsheet may have made a date of it"
    if isinstance(cell, Real) and not cell < _EXACT:
        return "a spreadsheet may have rounded it"
    return None


def is_missing_in_pandas(cell: object) -> bool:
    return is_blank(cell) and not isinstance(cell, str | None)


def warn_of_missing_moves(count: int) -> None:
    warn(
        NimWarning(
            f"pandas has no value for {count_of(count, 'move')}, and each scored 0 as a blank. But "
            "it also drops the answer 'None', which may be right. Give grade the path of the file, "
            "or read it with dtype=str and keep_default_na=False."
        )
    )
