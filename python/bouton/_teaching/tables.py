"""A class's answers, from a spreadsheet, a DataFrame or mappings, and CSV files to write."""

import csv
import io
import os
import re
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from .. import _native
from .._base.errors import InvalidPositionError
from .._base.inputs import wrong_type
from .._base.text import join
from .answers import is_blank
from .headers import Columns
from .workbooks import read_sheets

_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
_MOST_ROWS = 1_000_000
_MOST_TITLE_ROWS = 100
# The decoder reads Latin-1, and Excel on Windows puts its dashes and quotes in that code's gap.
_WINDOWS = {
    byte: bytes([byte]).decode("cp1252", "ignore") or chr(byte) for byte in range(0x80, 0xA0)
}


class Row(NamedTuple):
    number: int
    """As the spreadsheet counts it."""
    cells: dict[str, object]
    """By the names of the columns that were asked for, and the student's."""
    overflows: bool = False
    """It has more cells than the header, so any of them may be in the wrong column."""


def read_rows(source: object, columns: Columns, encoding: str | None) -> list[Row]:
    """Every row that is not blank. A column that is missing, or there twice, is refused."""
    if isinstance(source, str | os.PathLike):
        return _in_file(Path(source), columns, encoding)
    if type(source).__name__ == "DataFrame":
        frame: Any = source
        index = [name for name in frame.index.names if name is not None and name not in frame]
        frame = frame.reset_index(index) if index else frame
        return _in_grid([list(frame.columns), *frame.itertuples(index=False, name=None)], columns)
    wanted = "a file's path, a DataFrame, or a list of mappings"
    if not isinstance(source, Iterable) or isinstance(source, Mapping | bytes):
        raise wrong_type("answers", wanted, source)
    mappings = _within_limit(source)
    for mapping in mappings:
        if not isinstance(mapping, Mapping):
            raise wrong_type("each row of answers", "a mapping from columns to answers", mapping)
    return _in_mappings(mappings, columns) if mappings else []


def _within_limit(rows: Iterable[Any]) -> list[Any]:
    listed = list(islice(rows, _MOST_ROWS + 1))
    if len(listed) > _MOST_ROWS:
        raise InvalidPositionError(f"there may be at most {_MOST_ROWS:,} rows of answers")
    return listed


def _in_mappings(mappings: Sequence[Mapping[Any, object]], columns: Columns) -> list[Row]:
    """Each mapping is a table of one row, and may leave out what its student did."""
    columns.check(list(dict.fromkeys(key for mapping in mappings for key in mapping)))
    rows = []
    for number, mapping in enumerate(mappings, 1):
        values = list(mapping.values())
        cells = {name: values[at] for name, at in columns.places(list(mapping), [values]).items()}
        if not all(map(is_blank, values)):
            # csv.DictReader keeps the cells that have no header under None.
            rows.append(Row(number, cells, None in mapping))
    return rows


def _in_file(path: Path, columns: Columns, encoding: str | None) -> list[Row]:
    with path.open("rb") as file:
        data = file.read(_native.MAX_BYTES + 1)
    if len(data) > _native.MAX_BYTES:
        raise InvalidPositionError(f"{path.name} is larger than {_native.MAX_BYTES >> 20} MiB")
    if path.suffix.lower() in _WORKBOOKS:
        return _in_workbook(data, path.name, columns)
    try:
        text = data.decode(encoding) if encoding else _native.decode_table(data).translate(_WINDOWS)
    except (UnicodeError, InvalidPositionError) as error:
        raise InvalidPositionError(f"cannot read {path.name}: {error}") from None
    return _in_csv(text.removeprefix("\ufeff"), path.name, columns)


def _in_workbook(data: bytes, name: str, columns: Columns) -> list[Row]:
    sheets = read_sheets(data, name)
    # Of sheets that fit equally well, those that the teacher can see come first.
    ranks = [(_header(sheet.grid, columns)[0], not sheet.is_hidden) for sheet in sheets]
    best = [sheet for sheet, rank in zip(sheets, ranks, strict=True) if rank == max(ranks)]
    if len(best) > 1 and max(ranks)[0] > 1:
        titles = join([f"{sheet.title!r}{' (hidden)' * sheet.is_hidden}" for sheet in best])
        raise InvalidPositionError(f"{name} has answers in the sheets {titles}; keep them in one")
    return _in_grid(_within_limit(best[0].grid) if best else [], columns)


def _in_csv(text: str, name: str, columns: Columns) -> list[Row]:
    def reader(delimiter: str, strict: bool) -> Any:
        lines = io.StringIO(text, newline="")
        return csv.reader(lines, delimiter=delimiter, strict=strict, skipinitialspace=True)

    def fit(delimiter: str) -> tuple[int, int]:
        known, _ = _header(reader(delimiter, False), columns)
        return known, len(next(reader(delimiter, False), []))

    # One very long answer must not stop the class's marking.
    usual_limit = csv.field_size_limit(_native.MAX_BYTES)
    try:
        # Answers are full of commas and semicolons, so only the header tells what parts the cells.
        delimiter = max(",;\t", key=fit)
        grid = _within_limit(reader(delimiter, False))
        try:
            deque(reader(delimiter, True), maxlen=0)
        except csv.Error:
            # A stray quote does no harm, unless it has swallowed the rows after it.
            for number, row in enumerate(grid, 1):
                if any(re.search(f"[\r\n].*{delimiter}", cell) for cell in row):
                    raise InvalidPositionError(
                        f"the quotes in row {number} of {name} do not pair up"
                    ) from None
    finally:
        csv.field_size_limit(usual_limit)
    return _in_grid(grid, columns)


def _header(grid: Iterable[Sequence[object]], columns: Columns) -> tuple[int, int]:
    """How many known columns the likeliest header has, and the index of its row."""
    fits = [columns.fit(row) for row in islice(grid, _MOST_TITLE_ROWS)]
    return (max(fits), fits.index(max(fits))) if fits else (0, 0)


def _in_grid(grid: Sequence[Sequence[object]], columns: Columns) -> list[Row]:
    _, top = _header(grid, columns)
    header = grid[top] if grid else []
    columns.check(header)
    places, rows = columns.places(header, grid[top + 1 :]), []
    for number, row in enumerate(grid[top + 1 :], top + 2):
        if not all(map(is_blank, row)):
            cells = {name: row[at] for name, at in places.items() if at < len(row)}
            rows.append(Row(number, cells, not all(map(is_blank, row[len(header) :]))))
    return rows


def to_csv(rows: Iterable[Iterable[object]]) -> bytes:
    """With a byte-order mark, without which Excel misreads names."""
    text = io.StringIO(newline="")
    csv.writer(text).writerows(map(_as_text, rows))
    return text.getvalue().encode("utf-8-sig", "replace")


def _as_text(row: Iterable[object]) -> Iterator[object]:
    """A spreadsheet would run text that starts like a formula, but not after an apostrophe."""
    for cell in row:
        is_formula = isinstance(cell, str) and re.match(r"\s*[=+\-@]|[\t\r]", cell)
        yield f"'{cell}" if is_formula else cell


def csv_path(path: str | os.PathLike[str]) -> Path:
    if Path(path).suffix.lower() in _WORKBOOKS:
        raise InvalidPositionError(
            f"this writes CSV, which spreadsheets open; name it {Path(path).stem}.csv"
        )
    return Path(path)
