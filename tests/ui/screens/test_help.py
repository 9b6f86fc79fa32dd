import re

from PySide6.QtCore import QPoint, QUrl
from PySide6.QtGui import QAction

from tests.ui.driver import buttons, click, dialog, settle
from ui.screens.help import GUIDE


def open_guide(window):
    next(a for a in window.findChildren(QAction) if a.text() == "How to play").trigger()
    return dialog(window)


def test_help_opens_the_guide_and_goes_back_through_it(window):
    guide = open_guide(window)
    assert "Your first game" in guide.page.toPlainText()
    assert "‹ Previous page" not in buttons(guide)
    guide.page.setSource(QUrl("printing.md"))
    assert "Your first game" not in guide.page.toPlainText()
    click(guide, "‹ Previous page")
    assert "Your first game" in guide.page.toPlainText()


def test_every_page_of_the_guide_fits_and_links_only_to_what_is_shipped(window):
    page = open_guide(window).page
    for path in GUIDE.parent.glob("*.md"):
        page.open(path)
        settle()
        assert page.horizontalScrollBar().maximum() == 0, path
        for link in re.findall(r"\]\((?!https:)([^)#]+)", path.read_text("utf-8")):
            assert (path.parent / link).resolve().is_relative_to(GUIDE.parent.parent), link


def test_a_link_to_a_heading_opens_the_page_there(window):
    page = open_guide(window).page
    page.setSource(QUrl("leagues.md#real-clubs"))
    settle()
    assert page.cursorForPosition(QPoint(40, 12)).block().text() == "Real clubs"
