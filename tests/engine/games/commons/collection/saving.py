"""Rows of cells, saved in the ways that people save them."""

import csv
import io

from openpyxl import Workbook


def as_csv(rows, separator=",", encoding="utf-8", **options):
    csv.writer(text := io.StringIO(), delimiter=separator, **options).writerows(rows)
    return text.getvalue().encode(encoding)


def as_workbook(rows):
    book = Workbook()
    book.active.append(["Nothing to do with cards"])
    sheet = book.create_sheet("Cards")
    for row in rows:
        sheet.append([float(c) if c.replace(".", "").isdigit() else c or None for c in row])
    book.save(data := io.BytesIO())
    return data.getvalue()


def as_page(rows):
    lines = "".join(f"<tr>{''.join(f'<td><a>{c}</a></td>' for c in row)}</tr>" for row in rows)
    return f"<html><body><table>{lines}</table></body></html>".encode()


VARIATIONS = {
    "semicolons": lambda rows: as_csv(rows, ";", "utf-8-sig"),
    "unicode text": lambda rows: as_csv(rows, "\t", "utf-16"),
    "windows, quoted": lambda rows: as_csv(rows, ",", "cp1252", quoting=csv.QUOTE_ALL),
    "title and gaps": lambda rows: as_csv(
        [["Our cards"], [], *(r for row in rows for r in (row, []))]
    ),
    "headings repeated": lambda rows: as_csv([r for row in rows[1:] for r in (rows[0], row)]),
    "reversed": lambda rows: as_csv(
        [[c.upper() for c in rows[0]][::-1], *(r[::-1] for r in rows[1:])]
    ),
    "padded": lambda rows: as_csv([["", *(f" {cell} " for cell in row), ""] for row in rows]),
    "second sheet": as_workbook,
    "web page": as_page,
}
