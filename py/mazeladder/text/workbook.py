"""The rows of an Excel file."""

import warnings
from io import BytesIO
from zipfile import ZipFile

from mazeladder.errors import InputError, quoted
from mazeladder.limits import LARGEST_FILE, MOST_TABLE_CELLS
from mazeladder.messages import listed, tr
from mazeladder.on_demand import import_late
from mazeladder.text.rows import Row


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK") and b"xl/workbook" in data


def read_workbook(data: bytes, wanted: str) -> tuple[list[Row], list[str]]:
    """The rows of one tab, and the names of all. The one that was read is named first."""
    openpyxl = import_late("openpyxl")
    too_large = InputError(tr("That Excel file is too large. Save the part that you need as CSV."))
    try:
        if sum(part.file_size for part in ZipFile(BytesIO(data)).infolist()) > LARGEST_FILE:
            raise too_large
        with warnings.catch_warnings(action="ignore"):  # They are about styles.
            book = openpyxl.load_workbook(BytesIO(data), read_only=True, data_only=True)
            names = [tab.title for tab in book.worksheets if tab.sheet_state == "visible"]
            if wanted and wanted not in names:
                choices = listed(map(quoted, names))
                raise InputError(
                    tr(
                        "There is no tab {wanted}. The tabs are: {choices}.",
                        wanted=quoted(wanted),
                        choices=choices,
                    ),
                    "tab",
                )
            tab, rows, size = book[wanted] if wanted else book.active, [], 0
            tab.reset_dimensions()  # Some programs state them wrongly.
            for line, values in enumerate(tab.values, 1):
                if (size := size + len(values) + 1) > MOST_TABLE_CELLS:
                    raise too_large
                rows.append(Row(line, ["" if value is None else str(value) for value in values]))
    except InputError:
        raise
    except Exception:  # openpyxl has no error of its own for a damaged file.
        raise InputError(
            tr("This Excel file cannot be read. Save it again as .xlsx or CSV.")
        ) from None
    return rows, sorted(names, key=lambda name: name != tab.title)
