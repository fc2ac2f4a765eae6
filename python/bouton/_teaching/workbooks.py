"""The cells of an Excel workbook."""

import io
from collections.abc import Iterator
from typing import Any, NamedTuple

from .._base.errors import InvalidPositionError

_ROWS_IN_EXCEL = 1_048_576


class Sheet(NamedTuple):
    title: str
    is_hidden: bool
    grid: list[list[object]]
    """Each row is empty, or as long as the longest. Cells that are only formatted do not count."""


def read_sheets(data: bytes, name: str) -> list[Sheet]:
    import openpyxl  # It is slow to load.

    try:
        computed, written = (
            openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=has_results)
            for has_results in (True, False)
        )
        return [
            Sheet(results.title, results.sheet_state != "visible", _grid(results, formulas))
            for results, formulas in zip(computed.worksheets, written.worksheets, strict=True)
        ]
    except Exception as error:  # A damaged workbook fails in any of several libraries.
        raise InvalidPositionError(
            f"cannot read {name} as a workbook ({error}); save it as .xlsx or CSV"
        ) from None


def _grid(results: Any, formulas: Any) -> list[list[object]]:
    filled = dict(_filled_rows(results, formulas))
    width = max((max(cells) + 1 for cells in filled.values()), default=0)
    return [
        [filled[number].get(at) for at in range(width)] if number in filled else []
        for number in range(max(filled, default=-1) + 1)
    ]


def _filled_rows(results: Any, formulas: Any) -> Iterator[tuple[int, dict[int, object]]]:
    for sheet in results, formulas:
        sheet.reset_dimensions()  # Some programs write the wrong ones.
    for number, (cells, written) in enumerate(zip(results.rows, formulas.values, strict=True)):
        # The reader counts up to any row number, however large a damaged file makes it.
        if number >= _ROWS_IN_EXCEL:
            raise ValueError(f"a sheet has more than {_ROWS_IN_EXCEL:,} rows")
        row = {at: _value(cells[at], text) for at, text in enumerate(written) if text is not None}
        if row:
            yield number, row


def _value(cell: Any, written: object) -> object:
    from openpyxl.utils.escape import unescape

    if cell.value is None:
        # A formula may give empty text. One that was never computed must not pass for a blank.
        return "" if cell.data_type == "str" else written
    return unescape(cell.value) if isinstance(cell.value, str) else cell.value
