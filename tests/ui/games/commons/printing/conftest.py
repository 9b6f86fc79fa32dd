from contextlib import ExitStack

import pytest

from tests.systems import open_pdf
from ui.print.pages import write_pdf


@pytest.fixture
def printed(qapp, tmp_path):
    """Writes a document as a PDF, and gives its pages as another program reads them."""
    with ExitStack() as files:

        def pages(document):
            path = tmp_path / f"{len(list(tmp_path.iterdir()))}.pdf"
            write_pdf(document, path)
            return files.enter_context(open_pdf(path)).pages

        yield pages
