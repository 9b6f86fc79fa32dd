"""Bookmarks and links, which Qt cannot write, added to the end of a PDF that it has made.

pypdf's own writer would first parse every object, which for a season takes as long as drawing it.
"""

from collections.abc import Sequence
from io import BytesIO
from itertools import groupby
from typing import Any, NamedTuple, Protocol, runtime_checkable

from PySide6.QtCore import QRectF


class Bookmark(NamedTuple):
    """A line in a PDF reader's side panel."""

    title: str
    page: int


class Link(NamedTuple):
    """A place on one page that leads to another."""

    page: int
    box: QRectF
    to: int


@runtime_checkable
class Indexed(Protocol):
    """A document that is long enough to need finding one's way in."""

    bookmarks: list[Bookmark]
    links: list[Link]


def index_for(pdf: bytes, document: Indexed, height: float) -> bytes:
    """What to append: an incremental update, as in section 7.5.6 of ISO 32000."""
    from pypdf import PdfReader  # slow to import, and seldom needed

    trailer: Any = PdfReader(BytesIO(pdf)).trailer
    catalogue, outline = trailer.raw_get("/Root"), int(trailer["/Size"])
    pages = catalogue["/Pages"]["/Kids"]
    objects = _outline(document.bookmarks, [page.idnum for page in pages], outline)
    kept = BytesIO()
    catalogue.get_object().write_to_stream(kept)
    entries = kept.getvalue().decode("latin-1").rstrip().removesuffix(">>")
    objects[catalogue.idnum] = f"{entries}/Outlines {outline} 0 R /PageMode /UseOutlines >>"
    for page, links in groupby(document.links, lambda link: link.page):
        annotations = (_link(link.box, height, pages[link.to].idnum) for link in links)
        objects[pages[page].get_object().raw_get("/Annots").idnum] = f"[{' '.join(annotations)}]"

    body, table, offset = [], ["xref\n0 1\n0000000000 65535 f \n"], len(pdf)
    for number, text in sorted(objects.items()):
        body.append(f"{number} 0 obj\n{text}\nendobj\n")
        table.append(f"{number} 1\n{offset:010} 00000 n \n")
        offset += len(body[-1])
    previous = int(pdf[pdf.rindex(b"startxref") :].split()[1])
    ending = (
        f"trailer\n<< /Size {max(objects) + 1} /Root {catalogue.idnum} 0 R /Prev {previous} "
        f"/Info {trailer.raw_get('/Info').idnum} 0 R >>\nstartxref\n{offset}\n%%EOF\n"
    )
    return "".join([*body, *table, ending]).encode("latin-1")


def _outline(bookmarks: Sequence[Bookmark], pages: Sequence[int], root: int) -> dict[int, str]:
    """Its objects by number: the root, and then a chain of items."""
    first, last = root + 1, root + len(bookmarks)
    objects = {
        root: f"<< /Type /Outlines /First {first} 0 R /Last {last} 0 R /Count {len(bookmarks)} >>"
    }
    for number, (title, page) in enumerate(bookmarks, first):
        chain = f"/Prev {number - 1} 0 R " if number > first else ""
        if number < last:
            chain += f"/Next {number + 1} 0 R "
        text = f"<FEFF{title.encode('utf-16-be').hex()}>"
        objects[number] = (
            f"<< /Title {text} /Parent {root} 0 R {chain}/Dest [{pages[page]} 0 R /Fit] >>"
        )
    return objects


def _link(box: QRectF, height: float, page: int) -> str:
    corners = (
        f"{box.left():.1f} {height - box.bottom():.1f} {box.right():.1f} {height - box.top():.1f}"
    )
    return f"<< /Subtype /Link /Rect [{corners}] /Border [0 0 0] /Dest [{page} 0 R /Fit] >>"
