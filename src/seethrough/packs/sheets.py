"""Reads XLSX and ODS."""

import datetime
import io

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from seethrough.packs.archives import refusing_damage
from seethrough.packs.entries import Entry, Row
from seethrough.packs.headings import role_of
from seethrough.packs.tables import header_of, read_table
from seethrough.packs.warnings import ReadWarnings


def read_workbook(archive: io.BytesIO, warnings: ReadWarnings) -> list[Entry]:
    with refusing_damage(CalamineError):
        sheets = _sheets(archive, warnings)
    if not sheets:
        return []
    best = max(sheets, key=lambda name: (_has_header(sheets[name]), len(sheets[name])))
    options = {name: name for name in sheets} | ({"*": ""} if len(sheets) > 1 else {})
    chosen = warnings.ask("sheet", best, options)
    if chosen in sheets:
        return read_table(sheets[chosen], warnings)
    return [
        entry._replace(clue=entry.clue or name)
        for name, rows in sheets.items()
        for entry in read_table(rows, warnings)
    ]


def _has_header(rows: list[Row]) -> bool:
    return header_of(rows) is not None or role_of(rows[0].filled[0]) == "answer"


def _sheets(archive: io.BytesIO, warnings: ReadWarnings) -> dict[str, list[Row]]:
    """Those that show and hold something."""
    book, sheets = CalamineWorkbook.from_filelike(archive), {}
    for about in book.sheets_metadata:
        if about.typ == SheetTypeEnum.WorkSheet and about.visible == SheetVisibleEnum.Visible:
            grid = book.get_sheet_by_name(about.name).to_python(skip_empty_area=False)
            rows = (Row(n, [_shown(v, n, warnings) for v in row]) for n, row in enumerate(grid, 1))
            sheets[about.name] = [row for row in rows if _says_something(row)]
    return {name: rows for name, rows in sheets.items() if rows}


def _says_something(row: Row) -> bool:
    filled = row.filled
    return bool(filled) and not (len(filled) == 1 and filled[0].startswith(("# ", "// ")))


def _shown(value: object, row_number: int, warnings: ReadWarnings) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        warnings.warn("date", str(value), row_number)
    return str(value).strip()
