import pytest

from tests.systems import open_pdf
from ui.print.pages import write_pdf


@pytest.fixture
def read(qapp, tmp_path):
    """Writes a document as a PDF and gives its pages."""
    opened = []

    def pages(document):
        path = tmp_path / f"{len(opened)}.pdf"
        write_pdf(document, path)
        opened.append(open_pdf(path))
        return opened[-1].pages

    yield pages
    for pdf in opened:
        pdf.close()
