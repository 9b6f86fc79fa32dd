"""Strips of a page, and the ways to put them together."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import Final, NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

Painting = Callable[[QPainter, QRectF], object]
Places = Callable[[QRectF], Iterable[tuple[QRectF, object]]]

GAP: Final = 10.0


class Row(NamedTuple):
    """A strip of a page, which is never split."""

    height: float
    painting: Painting = lambda painter, box: None
    header: "Row | None" = None  # stands above it, and again on each page that its like run on to
    places: Places = lambda box: ()  # where in it things are, so that they can be found later


def with_headers(rows: Iterable[Row]) -> Iterator[Row]:
    header = None
    for row in rows:
        if row.header and row.header is not header:
            yield row.header
        header = row.header
        yield row


def height_of(rows: Iterable[Row]) -> float:
    return sum(row.height for row in with_headers(rows))


def together(rows: Iterable[Row]) -> Row:
    """One under another, as a single row."""
    stacked = list(with_headers(rows))

    def parts(box: QRectF) -> Iterator[tuple[Row, QRectF]]:
        top = box.top()
        for row in stacked:
            yield row, QRectF(box.left(), top, box.width(), row.height)
            top += row.height

    return _made_of(sum(row.height for row in stacked), parts)


def beside(*columns: Sequence[Row]) -> list[Row]:
    """In columns of equal width, row against row."""

    def across(rows: Sequence[Row | None]) -> Row:
        def parts(box: QRectF) -> Iterator[tuple[Row, QRectF]]:
            width = column_width(box.width(), len(rows))
            for place, row in enumerate(rows):
                if row:
                    left = box.left() + place * (width + GAP)
                    yield row, QRectF(left, box.top(), width, box.height())

        return _made_of(max(row.height for row in rows if row), parts)

    headers = [column[0].header if column else None for column in columns]
    header = across(headers) if any(headers) else None
    return [across(rows)._replace(header=header) for rows in zip_longest(*columns)]


def column_width(width: float, columns: int = 2) -> float:
    return (width + GAP) / columns - GAP


def _made_of(height: float, parts: Callable[[QRectF], Iterable[tuple[Row, QRectF]]]) -> Row:
    def paint(painter: QPainter, box: QRectF) -> None:
        for row, part in parts(box):
            row.painting(painter, part)

    def places(box: QRectF) -> Iterator[tuple[QRectF, object]]:
        for row, part in parts(box):
            yield from row.places(part)

    return Row(height, paint, None, places)
